import { Box, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SECOND } from '#shared/calendar.ts';
import { FIRST_STORY_MINUTES, inTheWayOfAStory } from '#shared/firstStory.ts';
import { call } from '../../core/bridge.ts';
import { reportError } from '../../core/errors.ts';
import { useCall } from '../../core/queries.ts';
import { LockWarning } from '../children/LaunchKioskButton.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { namesOf } from '../podcasts/labels.ts';
import { PodcastProposal } from './PodcastProposal.tsx';

/** Stories to hear, then the kiosk, even at an hour when the children's new rules would keep it silent. */
export function FirstListenStep({ onSkip }: { onSkip: () => void }): ReactNode {
  const children = useChildren().all;
  const rules = useCall('rules.get', undefined, { refetchInterval: 30 * SECOND, staleTime: 0 });
  const [opening, setOpening] = useState(true);
  const allowanceOf = (id: string) => rules.data?.children.find(({ childId }) => childId === id)?.allowance;
  const obstacleFor = (id: string) => {
    const allowance = allowanceOf(id);
    return allowance && inTheWayOfAStory(allowance);
  };
  const heldBack = children.filter(({ id }) => obstacleFor(id));
  const musicOnly = children.filter(({ id }) => obstacleFor(id) === 'musicOnly');
  const storiesOnly = children.filter(({ id }) => allowanceOf(id)?.only === 'stories');

  const launch = useMutation({
    async mutationFn() {
      if (opening) await call('rules.openForAStory', { childIds: heldBack.map(({ id }) => id) });
      await call('lock.engage');
    },
    onError: (error) =>
      reportError(error, { title: 'Impossible de lancer l’espace enfant', context: 'lock.engage' }),
  });
  // Locking would cut short the podcasts that are being added.
  const busy = useIsMutating() > 0 || rules.isLoading;

  return (
    <Stack>
      <Text c="dimmed">
        Des comptines sont déjà prêtes. Vos dossiers, Spotify et votre profil musical peuvent attendre.
      </Text>
      <PodcastProposal />
      {heldBack.length > 0 && (
        <Checkbox
          checked={opening}
          onChange={(event) => setOpening(event.currentTarget.checked)}
          label={`Ouvrir l’écoute maintenant pour ${namesOf(heldBack)}`}
          description={
            <>
              Leurs horaires ne laissent pas de place à une histoire en ce moment. Pour aujourd’hui seulement,{' '}
              {musicOnly.length > 0 && `les règles du samedi s’appliqueront à ${namesOf(musicOnly)}, et `}
              {FIRST_STORY_MINUTES}&nbsp;minutes seront ajoutées s’il le faut.
            </>
          }
        />
      )}
      {storiesOnly.length > 0 && (
        <Text size="sm">
          C’est le soir&nbsp;: pour {namesOf(storiesOnly)}, seules les histoires jouent, à volume doux. Les
          comptines reviennent demain.
        </Text>
      )}
      <Box bg="var(--mist)" p="md" bdrs="lg">
        <LockWarning />
      </Box>
      <Group justify="space-between">
        <Button variant="default" size="md" onClick={onSkip}>
          Ajouter d’abord ma musique
        </Button>
        <Button
          size="md"
          leftSection={<IconLock size="1.125rem" />}
          disabled={busy}
          onClick={() => launch.mutate()}
        >
          Lancer l'espace enfant
        </Button>
      </Group>
    </Stack>
  );
}
