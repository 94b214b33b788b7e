import { Checkbox, Group, Radio, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { PLAYLIST_EMOJIS } from '#shared/playlists.ts';
import { useChildren } from '../kit/useChildren.ts';
import classes from './PlaylistFields.module.css';
import type { PlaylistForm } from './usePlaylistForm.ts';

interface Props {
  form: PlaylistForm['form'];
  /** A child's own playlist, which is not shared. */
  personal?: boolean;
}

export function PlaylistFields({ form, personal }: Props): ReactNode {
  const children = useChildren();
  return (
    <>
      <TextInput
        label="Nom de la playlist"
        required
        autoFocus
        data-autofocus
        {...form.getInputProps('title')}
      />
      {!personal && (
        <Checkbox.Group
          label="Partager avec"
          description={children.query.data?.length === 0 && "Ajoutez d'abord un profil enfant."}
          {...form.getInputProps('childIds')}
        >
          <Group my={6}>
            {children.all.map(({ id, name }) => (
              <Checkbox key={id} value={id} label={name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <TextInput label="Description" placeholder="Facultative" {...form.getInputProps('description')} />
      <Radio.Group label="Icône" {...form.getInputProps('emoji')}>
        <div className={classes.emojis}>
          {PLAYLIST_EMOJIS.map((emoji) => (
            <Radio.Card
              key={emoji}
              value={emoji}
              className={classes.emoji}
              tabIndex={emoji === form.values.emoji ? 0 : -1}
            >
              {emoji}
            </Radio.Card>
          ))}
        </div>
      </Radio.Group>
    </>
  );
}
