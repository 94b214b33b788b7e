import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { warnIfStillHeard, warnOfSensitive } from '../entries/warnings.ts';
import { IconButton } from '../kit/IconButton.tsx';

interface Props {
  /** The playlist's. */
  id: string;
  item: Item;
}

function useChildIds(id: string): string[] {
  return useCall('playlists.list').data?.find((playlist) => playlist.id === id)?.childIds ?? [];
}

export function ApproveButton({ id, item }: Props): ReactNode {
  const childIds = useChildIds(id);
  const approve = useAction('playlists.approve', {
    errorTitle: "Impossible d'approuver le titre",
    onSuccess() {
      toast.success('Titre approuvé', item.title);
      warnOfSensitive([item.uri], childIds);
    },
  });
  return (
    <Button
      size="xs"
      aria-label={`Approuver ${item.title}`}
      onClick={() => approve.mutate({ id, uris: [item.uri] })}
    >
      Approuver
    </Button>
  );
}

export function RemoveButton({ id, item }: Props): ReactNode {
  const childIds = useChildIds(id);
  const remove = useAction('playlists.remove', {
    errorTitle: 'Impossible de retirer le titre',
    onSuccess() {
      toast.success('Titre retiré', item.title);
      warnIfStillHeard([item.uri], childIds, { byLevel: false });
    },
  });
  return (
    <IconButton
      label={`Retirer ${item.title} de la playlist`}
      icon={IconTrash}
      onClick={() => remove.mutate({ id, uri: item.uri })}
    />
  );
}
