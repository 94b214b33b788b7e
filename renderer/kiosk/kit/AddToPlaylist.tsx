import { IconCheck, IconPlus, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { hasCode } from '#shared/errors.ts';
import type { Item } from '#shared/music.ts';
import { ALREADY_IN_PLAYLIST, DEFAULT_PLAYLIST_EMOJI, PLAYLIST_LABELS } from '#shared/playlists.ts';
import { reportError } from '../../core/errors.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { BigButton } from './BigButton.tsx';
import { cheer } from './cheer.ts';
import { Choices } from './Choices.tsx';
import { Buttons, Dialog } from './Dialog.tsx';
import { Message } from './Message.tsx';
import { QueryState } from './QueryState.tsx';
import { PlaylistForm } from './PlaylistForm.tsx';

export function AddToPlaylist({ item, onClose }: { item: Item; onClose: () => void }): ReactNode {
  const query = useCall('playlists.mine');
  const [chosen, setChosen] = useState<string | null>(null);
  const [creating, setCreating] = useState(false);
  const isDuplicate = (error: unknown): boolean =>
    hasCode(error, 'CONFLICT') && error.message === ALREADY_IN_PLAYLIST.message;
  const add = useAction('playlists.add', {
    onSuccess() {
      cheer('🎧', 'Ajouté à la playlist');
      onClose();
    },
    onError(error) {
      if (!isDuplicate(error)) reportError(error, { title: "Impossible d'ajouter le titre à la playlist" });
    },
  });

  function choose(id: string): void {
    add.reset();
    setChosen(id);
  }

  if (creating) return <PlaylistForm onCreated={choose} onClose={() => setCreating(false)} />;
  return (
    <Dialog emoji="🎧" title="Ajouter à une playlist" onClose={onClose}>
      <QueryState query={query} errorTitle="Impossible de charger tes playlists">
        {(playlists) =>
          playlists.length === 0 ? (
            <Message
              emoji="🎈"
              title="Aucune playlist disponible"
              message={'Demande à tes parents de créer une playlist partagée\u00a0!'}
            />
          ) : (
            <Choices
              label="Playlist"
              value={chosen}
              onChange={choose}
              choices={playlists.map(({ id, kind, collection }) => ({
                value: id,
                emoji: collection.emoji ?? DEFAULT_PLAYLIST_EMOJI,
                label: collection.title,
                detail: PLAYLIST_LABELS[kind],
              }))}
            />
          )
        }
      </QueryState>
      {isDuplicate(add.error) && <Message role="alert" emoji="👌" tone="sun" {...ALREADY_IN_PLAYLIST} />}
      <Buttons>
        <BigButton
          icon={<IconPlus />}
          label="Nouvelle playlist"
          tone="rose"
          onClick={() => setCreating(true)}
        />
        <BigButton icon={<IconX />} label="Annuler" onClick={onClose} />
        <BigButton
          icon={<IconCheck />}
          label="Ajouter"
          tone="leaf"
          disabled={chosen === null || add.isPending}
          onClick={() => chosen && add.mutate({ id: chosen, uri: item.uri })}
        />
      </Buttons>
    </Dialog>
  );
}
