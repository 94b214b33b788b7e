import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SafekeepingOverview } from '#shared/contract/safekeeping.ts';
import { counted } from '#shared/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { RestoreButton } from './BackupList.tsx';
import { Lines } from './Lines.tsx';
import { longDate, momentOf } from './wording.ts';

/** What the last restore did, for as long as it can be undone. */
export function LastRestore({ lastRestore, undo, backups }: SafekeepingOverview): ReactNode {
  const before = backups.find(({ number }) => number === undo?.number);
  if (!lastRestore || !undo || !before) return null;
  const { date, mode, changes, loosenings } = lastRestore;
  const left =
    undo.daysLeft > 0
      ? `pendant encore ${counted(undo.daysLeft, 'jour')} d’utilisation`
      : 'aujourd’hui encore';
  return (
    <Panel
      title={`Restauration du ${longDate(date)}`}
      description={`Vous pouvez revenir aux données du ${momentOf(before)}, ${left}.`}
      actions={<RestoreButton backup={before}>Annuler la restauration</RestoreButton>}
    >
      <Lines title="Ce qui a changé" lines={changes} />
      <Lines
        title={
          mode === 'stricter'
            ? 'Règles plus souples, qui n’ont pas été reprises'
            : 'Règles assouplies à votre demande'
        }
        lines={loosenings}
      />
      {loosenings.length === 0 && <Text size="sm">Aucune règle n’a été assouplie.</Text>}
    </Panel>
  );
}
