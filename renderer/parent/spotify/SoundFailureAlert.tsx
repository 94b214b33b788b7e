import { Alert, Button, Code, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SoundFailure, SoundStep } from '#shared/spotify.ts';
import { useAction } from '../../core/queries.ts';

const STEP_NAMES: Record<SoundStep, string> = {
  token: 'Compte Spotify',
  browser: 'Navigateur',
  widevine: 'Contenus protégés (Widevine)',
  sdk: 'Lecteur Spotify',
  device: 'Appareil',
  play: 'Lecture',
};

export function SoundFailureAlert({ step, message, advice, report }: SoundFailure): ReactNode {
  const [shown, { toggle }] = useDisclosure();
  const copy = useAction('spotify.copySoundReport', { errorTitle: 'Impossible de copier le rapport' });
  return (
    <Alert color="orange" title={`Le test s’est arrêté à l’étape «\u00a0${STEP_NAMES[step]}\u00a0»`}>
      <Stack gap="xs">
        <Text size="sm" fw={700}>
          {message}
        </Text>
        <Text size="sm">{advice}</Text>
        <Text size="sm">
          Si vous demandez de l’aide, joignez le rapport technique. Il ne contient ni mot de passe, ni clé, ni
          nom.
        </Text>
        <Group>
          <Button
            variant="default"
            leftSection={copy.isSuccess ? <IconCheck size="1.125rem" /> : <IconCopy size="1.125rem" />}
            onClick={() => copy.mutate(undefined)}
          >
            {copy.isSuccess ? 'Rapport copié' : 'Copier le rapport'}
          </Button>
          <Button variant="default" aria-expanded={shown} onClick={toggle}>
            {shown ? 'Masquer le rapport' : 'Voir le rapport'}
          </Button>
        </Group>
        {shown && (
          <Code block lang="en" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {report}
          </Code>
        )}
      </Stack>
    </Alert>
  );
}
