import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { IconButton } from '../kit/IconButton.tsx';

interface Props {
  /** The playlist's. */
  id: string;
  item: Item;
}

export function ApproveButton({ id, item }: Props): ReactNode {
  const approve = useAction('playlists.approve', {
    errorTitle: "Impossible d'approuver le titre",
    onSuccess: () => toast.success('Titre approuvé', item.title),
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
  const remove = useAction('playlists.remove', {
    errorTitle: 'Impossible de retirer le titre',
    onSuccess: () => toast.success('Titre retiré', item.title),
  });
  return (
    <IconButton
      label={`Retirer ${item.title} de la playlist`}
      icon={IconTrash}
      onClick={() => remove.mutate({ id, uri: item.uri })}
    />
  );
}
