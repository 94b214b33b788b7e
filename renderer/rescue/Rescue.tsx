import { Button, Container, Group, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import type { DatabaseProblem, RescueStatus } from '#shared/contract/safekeeping.ts';
import { useAction, useCall } from '../core/queries.ts';
import { useParent, useSession } from '../core/session.ts';
import { BackupList } from '../features/backups/BackupList.tsx';
import { ImportButton } from '../features/backups/ImportButton.tsx';
import { UpdatesPanel } from '../features/updates/UpdatesPanel.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { PasswordField } from '../ui/PasswordField.tsx';

const EXPLANATIONS: Record<DatabaseProblem, string> = {
  damaged:
    'Le fichier des données de la famille est endommagé. Il est conservé tel quel, et un parent peut restaurer une sauvegarde.',
  missing: 'Le fichier des données de la famille est introuvable. Un parent peut restaurer une sauvegarde.',
  newer:
    'Ces données viennent d’une version plus récente de Ritournelle. Elles sont intactes\u00a0: un parent peut faire la mise à jour.',
  unwritable:
    'Le disque est plein, ou le dossier des données est en lecture seule. Libérez de la place, puis réessayez.',
};

function Unlock({ passwordsFromBackup }: RescueStatus): ReactNode {
  const form = useForm({ initialValues: { password: '' } });
  const unlock = useAction('rescue.unlock', { form });
  return (
    <Panel
      title="Espace parent"
      description={
        passwordsFromBackup && 'Saisissez le mot de passe que vous aviez à la dernière sauvegarde.'
      }
    >
      <form onSubmit={form.onSubmit((values) => unlock.mutate(values))}>
        <Stack maw="24rem">
          <PasswordField label="Mot de passe d’un parent" autoFocus {...form.getInputProps('password')} />
          <Button type="submit" loading={unlock.isPending}>
            Continuer
          </Button>
        </Stack>
      </form>
    </Panel>
  );
}

function Remedies({ problem, backups }: RescueStatus): ReactNode {
  const startAfresh = useAction('rescue.startAfresh');
  if (problem === 'unwritable') return null;
  const ask = (): void =>
    void modals.openConfirmModal({
      title: 'Repartir sans profils, playlists ni historique\u00a0?',
      children: (
        <Text size="sm">
          Ritournelle va redémarrer avec les seuls comptes des parents. Les données actuelles sont d’abord
          mises de côté, et les sauvegardes restent.
        </Text>
      ),
      labels: { confirm: 'Repartir de zéro', cancel: 'Annuler' },
      onConfirm: () => startAfresh.mutate(),
    });
  return (
    <>
      {problem === 'newer' && <UpdatesPanel />}
      <Panel title="Restaurer une sauvegarde">
        <BackupList backups={backups} />
        <Group gap="xs">
          <ImportButton />
          <Button variant="subtle" color="red" onClick={ask}>
            Repartir de zéro
          </Button>
        </Group>
      </Panel>
    </>
  );
}

/** Shown instead of every other screen when the family's database cannot be opened. */
export function Rescue(): ReactNode {
  const parent = useParent();
  const locked = useSession((session) => session.locked);
  const retry = useAction('rescue.retry');
  const quit = useAction('rescue.quit');
  const actions = (
    <>
      <Button variant="default" onClick={() => retry.mutate()}>
        Réessayer
      </Button>
      {!locked && (
        <Button variant="default" onClick={() => quit.mutate()}>
          Quitter
        </Button>
      )}
    </>
  );
  return (
    <Container component="main" size="sm" py="xl">
      <Loaded query={useCall('rescue.status')} errorTitle="Une erreur est survenue">
        {(status) => (
          <Page
            title="Ritournelle a besoin d’un parent"
            description={EXPLANATIONS[status.problem]}
            actions={actions}
          >
            {parent ? <Remedies {...status} /> : <Unlock {...status} />}
          </Page>
        )}
      </Loaded>
    </Container>
  );
}
