import { Alert, Button, Group } from '@mantine/core';
import { IconBrandSpotify } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';

export function SpotifyHint(): ReactNode {
  const status = useCall('spotify.status').data;
  if (!status || status.connection === 'connected') return null;
  return (
    <Alert role="note" color="blue" py="xs">
      <Group gap="sm">
        <IconBrandSpotify aria-hidden />
        <span style={{ flex: '1 1 16rem' }}>
          <b>Spotify non connecté</b> · Vos fichiers et les comptines intégrées s'écoutent sans lui.
        </span>
        <Button component={Link} to="/spotify-connect" size="xs" variant="default">
          Connecter Spotify
        </Button>
      </Group>
    </Alert>
  );
}
