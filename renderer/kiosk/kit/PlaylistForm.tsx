import { useForm } from '@mantine/form';
import { IconCheck, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type ChildPlaylist,
  DEFAULT_PLAYLIST_EMOJI,
  PLAYLIST_EMOJIS,
  type PlaylistEmoji,
} from '#shared/playlists.ts';
import { useAction } from '../../core/queries.ts';
import { BigButton } from './BigButton.tsx';
import { Choices } from './Choices.tsx';
import { Buttons, Dialog } from './Dialog.tsx';
import { Field } from './Field.tsx';
import { useLook } from './look.ts';

interface Props {
  /** The one to rename. Without it, a new one is made. */
  playlist?: ChildPlaylist;
  onCreated?: (id: string) => void;
  onClose: () => void;
}

const ICONS = PLAYLIST_EMOJIS.map((emoji) => ({ value: emoji, emoji }));

export function PlaylistForm({ playlist, onCreated, onClose }: Props): ReactNode {
  // A child who cannot write only has a picture to choose.
  const { reads } = useLook();
  const form = useForm<{ name: string; emoji: PlaylistEmoji }>({
    initialValues: {
      name: playlist?.collection.title ?? (reads ? '' : 'Ma playlist'),
      emoji: PLAYLIST_EMOJIS.find((emoji) => emoji === playlist?.collection.emoji) ?? DEFAULT_PLAYLIST_EMOJI,
    },
  });
  const rename = useAction('playlists.renameOwn', {
    form,
    errorTitle: 'Impossible de renommer ta playlist',
    onSuccess: onClose,
  });
  const create = useAction('playlists.createOwn', {
    form: reads ? form : undefined,
    errorTitle: 'Impossible de créer ta playlist',
    onSuccess({ id }) {
      onClose();
      onCreated?.(id);
    },
  });
  return (
    <Dialog
      emoji={form.values.emoji}
      title={playlist ? 'Renommer ma playlist' : 'Créer une playlist'}
      onClose={onClose}
    >
      <form
        onSubmit={form.onSubmit((values) =>
          playlist ? rename.mutate({ id: playlist.id, ...values }) : create.mutate(values),
        )}
      >
        {reads && (
          <Field
            data-autofocus
            aria-label="Nom de la playlist"
            placeholder="Le nom de ta playlist"
            {...form.getInputProps('name')}
          />
        )}
        <Choices
          label="Icône"
          choices={ICONS}
          value={form.values.emoji}
          onChange={(emoji) => form.setFieldValue('emoji', emoji)}
        />
        <Buttons>
          <BigButton icon={<IconX />} label="Annuler" onClick={onClose} />
          <BigButton
            type="submit"
            tone="leaf"
            icon={<IconCheck />}
            label={playlist ? 'Enregistrer' : 'Créer'}
            disabled={create.isPending || rename.isPending}
          />
        </Buttons>
      </form>
    </Dialog>
  );
}
