import { Button, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type Playlist, PLAYLIST_LABELS } from '#shared/playlists.ts';
import { counted } from '#shared/text.ts';
import { Cover } from '../../ui/Cover.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import classes from './PlaylistCards.module.css';

interface Props {
  playlists: Playlist[];
  onAddTracks: (id: string) => void;
}

export function PlaylistCards({ playlists, onAddTracks }: Props): ReactNode {
  return (
    <ul className={classes.cards}>
      {playlists.map(({ id, collection, description, ownerChildId }) => (
        <li key={id} aria-label={collection.title} className={classes.card}>
          <Cover entry={collection} size={72} />
          <div>
            <Title order={3} size="h5" lineClamp={2} style={{ overflowWrap: 'anywhere' }}>
              {collection.title}
            </Title>
            <Text size="sm">
              {PLAYLIST_LABELS[ownerChildId ? 'own' : 'shared']} · {counted(collection.total ?? 0, 'titre')}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {description}
            </Text>
          </div>
          <PlayButton entry={collection} />
          <div className={classes.buttons}>
            <Button component={Link} to={`/parent/playlists/${id}`} size="xs" variant="default">
              Gérer
            </Button>
            <Button
              size="xs"
              variant="light"
              leftSection={<IconPlus size="1rem" />}
              onClick={() => onAddTracks(id)}
            >
              Ajouter des titres
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
