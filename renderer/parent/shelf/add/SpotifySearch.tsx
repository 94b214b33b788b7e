import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import { useAction } from '../../../core/queries.ts';
import { toast } from '../../../core/toast.ts';
import { EntryActions } from '../../entries/EntryActions.tsx';
import { isFromSpotify } from '../../entries/labels.ts';
import { MusicBrowser } from '../../entries/MusicBrowser.tsx';
import { SpotifyHint } from '../../entries/SpotifyHint.tsx';

function KeepButton({ entry }: { entry: Entry }): ReactNode {
  const keep = useAction('shelf.keep', {
    errorTitle: 'Impossible de l’ajouter',
    onSuccess: () => toast.success('Ajouté à la bibliothèque', entry.title),
  });
  if (!isFromSpotify(entry) || !['album', 'show', 'playlist'].includes(entry.kind)) return null;
  return (
    <Button
      size="xs"
      aria-label={`Ajouter ${entry.title} à la bibliothèque`}
      loading={keep.isPending}
      onClick={() => keep.mutate({ uri: entry.uri })}
    >
      Ajouter
    </Button>
  );
}

export function SpotifySearch(): ReactNode {
  return (
    <Stack gap="sm">
      <SpotifyHint />
      <Text size="sm" c="dimmed">
        Cherchez un nom, ou collez un lien Spotify. Un titre seul s’ajoute à une playlist.
      </Text>
      <MusicBrowser
        autoFocus
        firstKind="album"
        actions={(entry, among) => (
          <>
            <KeepButton entry={entry} />
            <EntryActions entry={entry} among={among} />
          </>
        )}
      />
    </Stack>
  );
}
