import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { FoldersPanel } from '../folders/FoldersPanel.tsx';

export function MusicStep({ connected, onDone }: { connected: boolean; onDone: () => void }): ReactNode {
  const carryOn = useAction('onboarding.chooseMusic', { onSuccess: onDone });
  return (
    <Stack>
      <Text c="dimmed">
        Des comptines sont déjà prêtes à jouer. Ajoutez vos propres dossiers, ou votre compte Spotify Premium,
        maintenant ou plus tard.
      </Text>
      <Group grow>
        {!connected && (
          <Button component={Link} to="/spotify-connect?from=onboarding" size="md" variant="default">
            Connecter Spotify
          </Button>
        )}
        <Button size="md" loading={carryOn.isPending} onClick={() => carryOn.mutate()}>
          {connected ? 'Continuer' : 'Continuer sans Spotify'}
        </Button>
      </Group>
      <FoldersPanel />
    </Stack>
  );
}
