import { Button, Group, Text } from '@mantine/core';
import { IconCheck, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { command } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';

/** A strict child hears the daily pick only once a parent has said yes. */
export function PickApprovals(): ReactNode {
  const { data: picks = [] } = useCall('dailyPick.toApprove');
  const approve = useAction('rules.approve', { onSuccess: () => toast.success('Chanson approuvée') });
  const spotify = useCall('spotify.status').data;
  const spotifyIsSetUp = spotify?.connection === 'connected' && spotify.childSpace;
  if (picks.length === 0) return null;

  return (
    <Panel
      title="La chanson du jour"
      description="Ce que vous écoutiez à leur âge. Au niveau strict, vos enfants ne la voient qu’avec votre accord."
    >
      {picks.map(({ item, year, childId, childName }, index) => (
        <Group key={index} gap="sm">
          <Cover entry={item} size={48} />
          <div style={{ flex: '1 1 10rem', overflowWrap: 'anywhere' }}>
            <Text fw={700}>{item.title}</Text>
            <Text size="sm" c="dimmed">
              {creditOf(item)}, {year} · pour {childName}
              {!item.available && ' · introuvable dans votre musique'}
            </Text>
            {!item.available && (
              <Text size="sm">
                Pour pouvoir l’approuver, ajoutez cette chanson à l’un de vos dossiers de musique
                {spotifyIsSetUp
                  ? '\u00a0: Spotify ne l’a pas fournie aujourd’hui.'
                  : ', ou connectez Spotify et autorisez-le dans l’espace enfant.'}
              </Text>
            )}
          </div>
          {item.available ? (
            <Group gap="xs">
              <Button
                variant="default"
                leftSection={<IconPlayerPlayFilled size="1rem" />}
                aria-label={`Lire ${item.title}`}
                onClick={() => command('player.play', { uri: item.uri })}
              >
                Lire
              </Button>
              <Button
                leftSection={<IconCheck size="1.125rem" />}
                aria-label={`Approuver ${item.title} pour ${childName}`}
                disabled={approve.isPending}
                onClick={() => approve.mutate({ childId, uris: [item.uri] })}
              >
                Approuver
              </Button>
            </Group>
          ) : (
            <Group gap="xs">
              <Button component={Link} to="/settings?section=folders" variant="default">
                Voir mes dossiers
              </Button>
              {!spotifyIsSetUp && (
                <Button component={Link} to="/spotify-connect" variant="default">
                  Configurer Spotify
                </Button>
              )}
            </Group>
          )}
        </Group>
      ))}
    </Panel>
  );
}
