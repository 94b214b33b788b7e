import type { ReactNode } from 'react';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { PlaylistFields } from '../entries/PlaylistFields.tsx';
import { type PlaylistFormOptions, usePlaylistForm } from '../entries/usePlaylistForm.ts';

export function PlaylistDialog({
  onClose,
  ...options
}: PlaylistFormOptions & { onClose: () => void }): ReactNode {
  const { form, onSubmit, pending } = usePlaylistForm(options);
  const { playlist } = options;
  return (
    <FormDialog
      title={playlist ? 'Modifier la playlist' : 'Créer une playlist partagée'}
      unsaved={form.isDirty()}
      submit={{ label: playlist ? 'Enregistrer' : 'Créer', pending }}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <PlaylistFields form={form} personal={Boolean(playlist?.ownerChildId)} />
    </FormDialog>
  );
}
