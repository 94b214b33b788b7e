import { Button } from '@mantine/core';
import { IconBrandSpotify } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import { useAction } from '../../core/queries.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { isFromSpotify } from './labels.ts';

/** Spotify asks that whatever comes from it says so, and links back. */
export function SpotifyLink({ entry, spelledOut }: { entry: Entry; spelledOut?: boolean }): ReactNode {
  const open = useAction('spotify.openLink', { errorTitle: "Impossible d'ouvrir Spotify" });
  if (!isFromSpotify(entry)) return null;
  const onClick = (): void => open.mutate({ uri: entry.uri });
  return spelledOut ? (
    <Button
      variant="light"
      size="compact-xs"
      leftSection={<IconBrandSpotify size="1rem" />}
      onClick={onClick}
    >
      Écouter sur Spotify
    </Button>
  ) : (
    <IconButton label={`Voir ${entry.title} sur Spotify`} icon={IconBrandSpotify} onClick={onClick} />
  );
}
