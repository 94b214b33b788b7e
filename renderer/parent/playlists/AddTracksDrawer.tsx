import { Button, Drawer, Stack, Text } from '@mantine/core';
import { IconCheck, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Entry, isItem } from '#shared/music.ts';
import type { PlaylistDetail } from '#shared/playlists.ts';
import { counted, quoted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { holdsItems } from '../entries/labels.ts';
import { MusicBrowser } from '../entries/MusicBrowser.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { COPIED_ONCE } from '../entries/playlistLabels.ts';
import { useAddToPlaylist } from '../entries/useAddToPlaylist.ts';

function AddButton({ entry, playlist }: { entry: Entry; playlist: PlaylistDetail }): ReactNode {
  const { add, pending } = useAddToPlaylist();
  const added = playlist.tracks.some(({ item }) => item.uri === entry.uri);
  const label = added ? 'Ajouté' : isItem(entry) ? 'Ajouter' : 'Tout ajouter';
  const Glyph = added ? IconCheck : IconPlus;
  return (
    <Button
      size="xs"
      miw="6rem"
      variant={added ? 'subtle' : 'filled'}
      aria-label={`${label} ${entry.title}`}
      leftSection={<Glyph size="1rem" />}
      loading={pending && !isItem(entry)}
      disabled={!entry.available}
      onClick={() => add(entry, playlist)}
    >
      {label}
    </Button>
  );
}

function AddTracks({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useCall('playlists.get', { id })} errorTitle="Impossible de charger la playlist">
      {(playlist) => (
        <Stack gap="sm">
          <Text size="sm" c="dimmed">
            <b role="status">
              {quoted(playlist.collection.title)} · {counted(playlist.tracks.length, 'titre')}.
            </b>{' '}
            Ajoutez un titre, ou d'un coup un album, un dossier ou une playlist Spotify. {COPIED_ONCE}
          </Text>
          <MusicBrowser
            autoFocus
            actions={(entry) =>
              holdsItems(entry) &&
              entry.uri !== playlist.collection.uri && (
                <>
                  {isItem(entry) && <PlayButton entry={entry} />}
                  <AddButton entry={entry} playlist={playlist} />
                </>
              )
            }
          />
        </Stack>
      )}
    </Loaded>
  );
}

/** The side panel that fills a playlist. It is open while it has an id. */
export function AddTracksDrawer({ id, onClose }: { id: string | null; onClose: () => void }): ReactNode {
  return (
    <Drawer opened={id !== null} onClose={onClose} position="left" size="38rem" title="Ajouter des titres">
      {id && <AddTracks id={id} />}
    </Drawer>
  );
}
