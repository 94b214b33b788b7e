import { IconTrash, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ChildPlaylist } from '#shared/playlists.ts';
import { quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { Buttons, Dialog } from '../kit/Dialog.tsx';
import { PATHS } from '../kit/paths.ts';

export function DeleteDialog({
  playlist: { id, collection },
  onClose,
}: {
  playlist: ChildPlaylist;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const discard = useAction('playlists.delete', {
    errorTitle: 'Impossible de supprimer la playlist',
    onSuccess() {
      onClose();
      return navigate(`${PATHS.playlists}?deleted=${id}`, { replace: true });
    },
  });
  return (
    <Dialog emoji="🗑️" title={`Supprimer ${quoted(collection.title)}\u00a0?`} onClose={onClose}>
      <Buttons>
        <BigButton data-autofocus icon={<IconX />} label="Non, la garder" tone="leaf" onClick={onClose} />
        <BigButton
          icon={<IconTrash />}
          label="Oui, supprimer"
          tone="coral"
          disabled={discard.isPending}
          onClick={() => discard.mutate({ id })}
        />
      </Buttons>
    </Dialog>
  );
}
