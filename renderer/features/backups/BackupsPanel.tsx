import { Button, Group, Stack, Text } from '@mantine/core';
import { IconFileExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { BackupList } from './BackupList.tsx';
import { HistoryPanel } from './HistoryPanel.tsx';
import { ImportButton } from './ImportButton.tsx';
import { LastRestore } from './LastRestore.tsx';

const errorTitle = 'La sauvegarde a échoué';

function SecondFolder({ folder }: { folder: string | null }): ReactNode {
  const pick = useAction('backups.pickSecondFolder', { errorTitle });
  const forget = useAction('backups.forgetSecondFolder');
  return (
    <Panel
      title="Second dossier"
      description="Une copie de chaque sauvegarde sur une clé USB ou un autre disque survit à une panne de l’ordinateur."
    >
      {folder && <Text style={{ overflowWrap: 'anywhere' }}>{folder}</Text>}
      <Group gap="xs">
        <Button variant="default" loading={pick.isPending} onClick={() => pick.mutate()}>
          {folder ? 'Changer de dossier' : 'Choisir un dossier'}
        </Button>
        {folder && (
          <Button variant="subtle" onClick={() => forget.mutate()}>
            Ne plus copier
          </Button>
        )}
      </Group>
    </Panel>
  );
}

export function BackupsPanel(): ReactNode {
  const takeNow = useAction('backups.takeNow', {
    errorTitle,
    onSuccess: () => toast.success('Sauvegarde terminée'),
  });
  const exporting = useAction('backups.export', {
    errorTitle,
    onSuccess: (done) => done && toast.success('Données exportées'),
  });
  return (
    <Loaded query={useCall('backups.overview')} errorTitle="Impossible de charger les sauvegardes">
      {(overview) => (
        <Stack>
          <LastRestore {...overview} />
          <Panel
            title="Sauvegardes"
            description="Une par jour, vérifiée. Les plus anciennes s’espacent, sur environ six mois."
            actions={
              <Button loading={takeNow.isPending} onClick={() => takeNow.mutate()}>
                Sauvegarder maintenant
              </Button>
            }
          >
            <BackupList backups={overview.backups} />
          </Panel>
          <SecondFolder folder={overview.secondFolder} />
          <Panel
            title="Changer d’ordinateur"
            description="Exportez ici, créez votre compte sur l’autre ordinateur, puis importez-y le fichier. Il contient les profils, les règles, les playlists et l’historique, mais ni la musique ni la connexion à Spotify."
          >
            <Group gap="xs">
              <Button
                variant="default"
                leftSection={<IconFileExport size="1.125rem" />}
                loading={exporting.isPending}
                onClick={() => exporting.mutate()}
              >
                Exporter vers un fichier
              </Button>
              <ImportButton />
            </Group>
          </Panel>
          <HistoryPanel days={overview.historyDays} />
        </Stack>
      )}
    </Loaded>
  );
}
