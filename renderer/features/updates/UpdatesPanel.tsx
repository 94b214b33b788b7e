import { Alert, Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { UpdateStatus } from '#shared/contract/updates.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';

interface NextStep {
  label: string;
  name: 'updates.check' | 'updates.download' | 'updates.cancel' | 'updates.install';
}

const CHECK: NextStep = { label: 'Rechercher une mise à jour', name: 'updates.check' };

function describe(status: UpdateStatus): [sentence: string, next: NextStep | null] {
  switch (status.step) {
    case 'noFeed':
      return ['Cette copie de Ritournelle ne reçoit pas de mises à jour automatiques.', null];
    case 'unchecked':
      return ['Ritournelle ne se met à jour que lorsque vous le demandez.', CHECK];
    case 'checking':
      return ['Recherche en cours…', CHECK];
    case 'upToDate':
      return ['Ritournelle est à jour.', CHECK];
    case 'manual':
      return [
        `La version ${status.version} est disponible. Téléchargez-la là où vous avez trouvé celle-ci\u00a0: vos données seront conservées.`,
        CHECK,
      ];
    case 'available':
      return [
        `La version ${status.version} est disponible.`,
        { label: 'Télécharger', name: 'updates.download' },
      ];
    case 'downloading':
      return [
        `Téléchargement de la version ${status.version}…`,
        { label: 'Annuler', name: 'updates.cancel' },
      ];
    case 'ready':
      return [
        `La version ${status.version} est prête. Vos données seront conservées.`,
        { label: 'Installer et redémarrer', name: 'updates.install' },
      ];
  }
}

function Status({ status }: { status: UpdateStatus }): ReactNode {
  const [sentence, next] = describe(status);
  const action = useAction((next ?? CHECK).name);
  return (
    <>
      <Group justify="space-between">
        <Text role="status" size="sm" flex="1 1 16rem">
          {sentence}
        </Text>
        {next && (
          <Button
            variant={status.step === 'available' || status.step === 'ready' ? 'filled' : 'default'}
            loading={status.step === 'checking'}
            onClick={() => action.mutate()}
          >
            {next.label}
          </Button>
        )}
      </Group>
      {status.step === 'downloading' && <Progress value={status.percent} aria-label="Téléchargement" />}
      {status.step === 'ready' && status.installWarning && (
        <Alert color="orange">{status.installWarning}</Alert>
      )}
      {status.problem && <Alert color="red">{status.problem}</Alert>}
    </>
  );
}

export function UpdatesPanel(): ReactNode {
  const query = useCall('updates.status');
  return (
    <Panel
      title="Mises à jour"
      description={query.data && `Version installée\u00a0: ${query.data.currentVersion}`}
    >
      <Loaded query={query} errorTitle="Impossible de lire l’état des mises à jour">
        {(status) => <Status status={status} />}
      </Loaded>
    </Panel>
  );
}
