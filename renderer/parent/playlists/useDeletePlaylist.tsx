import { Button, Group, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useNavigate } from 'react-router-dom';
import type { Playlist } from '#shared/playlists.ts';
import { quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';

/** Asks, deletes, goes back to the list and offers to undo. */
export function useDeletePlaylist({ id, collection: { title } }: Playlist): () => void {
  const navigate = useNavigate();
  const restore = useAction('playlists.restore', { errorTitle: 'Impossible de rétablir la playlist' });
  const remove = useAction('playlists.delete', {
    errorTitle: 'Impossible de supprimer la playlist',
    onSuccess() {
      void navigate('/parent/playlists', { replace: true });
      const shown = toast.success(
        'Playlist supprimée',
        <Group justify="space-between">
          {title}
          <Button
            size="compact-sm"
            variant="light"
            onClick={() => {
              toast.hide(shown);
              restore.mutate({ id });
            }}
          >
            Rétablir
          </Button>
        </Group>,
      );
    },
  });
  return () =>
    modals.openConfirmModal({
      title: `Supprimer ${quoted(title)}\u00a0?`,
      children: (
        <Text size="sm">
          Vos fichiers ne sont pas touchés. Un enfant au niveau strict n'aura plus les titres que seule cette
          playlist approuvait.
        </Text>
      ),
      labels: { confirm: 'Supprimer la playlist', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => remove.mutate({ id }),
    });
}
