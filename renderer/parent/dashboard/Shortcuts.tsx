import { Card, SimpleGrid, Text } from '@mantine/core';
import { IconBrandSpotify, IconPlaylist, IconShieldCheck, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { SpotifyStatus } from '#shared/spotify.ts';
import { useCall } from '../../core/queries.ts';
import classes from './Dashboard.module.css';

const SPOTIFY: Record<SpotifyStatus['connection'], { title: string; hint: string }> = {
  none: { title: 'Connecter Spotify', hint: 'Facultatif, avec Premium' },
  expired: { title: 'Reconnecter Spotify', hint: 'La connexion a expiré' },
  connected: { title: 'Spotify connecté', hint: 'Compte et sortie audio' },
};

export function Shortcuts(): ReactNode {
  const connection = useCall('spotify.status').data?.connection;
  const shortcuts = [
    { to: '/children', icon: IconUsers, title: 'Gérer les profils', hint: 'Avatars et codes PIN' },
    {
      to: '/parent/playlists',
      icon: IconPlaylist,
      title: 'Playlists partagées',
      hint: 'Choisir leur musique',
    },
    { to: '/settings', icon: IconShieldCheck, title: 'Contrôle parental', hint: 'Temps, horaires, filtres' },
    {
      to: '/spotify-connect',
      icon: IconBrandSpotify,
      ...(connection ? SPOTIFY[connection] : { title: 'Spotify', hint: '' }),
    },
  ];
  return (
    <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }}>
      {shortcuts.map(({ to, icon: Picture, title, hint }) => (
        <Card key={to} component={Link} to={to} padding="md" className={classes.shortcut}>
          <Picture size="1.75rem" stroke={1.6} />
          <div>
            <Text fw={800} lh={1.3}>
              {title}
            </Text>
            <Text size="sm" c="dimmed">
              {hint}
            </Text>
          </div>
        </Card>
      ))}
    </SimpleGrid>
  );
}
