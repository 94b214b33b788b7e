import { Button, Group, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { SOURCE_LABELS } from '#shared/charts.ts';
import type { ChartsOverview } from '#shared/contract/charts.ts';
import { counted, quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Panel } from '../../ui/Panel.tsx';
import classes from './charts.module.css';
import { toastOutcome } from './outcome.ts';
import { Report } from './Report.tsx';

const REMOVAL_FAILED = 'Impossible de retirer l’import';

export function ImportHistory({
  imports,
  busy,
}: {
  imports: ChartsOverview['imports'];
  busy: boolean;
}): ReactNode {
  const report = useAction('charts.report', {
    onSuccess: (found) =>
      modals.open({ title: 'Rapport d’import', size: 'lg', children: <Report report={found} /> }),
  });
  const remove = useAction('charts.remove', {
    errorTitle: REMOVAL_FAILED,
    onSuccess: (outcome) => toastOutcome(outcome, 'Import retiré', REMOVAL_FAILED),
  });
  const confirmRemoval = (importId: number, name: string): string =>
    modals.openConfirmModal({
      title: `Retirer ${quoted(name)}\u00a0?`,
      children:
        'Ses lignes quittent le catalogue. Vos fichiers ne sont pas touchés, et vous pourrez les importer à nouveau.',
      labels: { confirm: 'Retirer', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => remove.mutate({ importId }),
    });

  return (
    <Panel title="Imports effectués">
      {imports.length === 0 && <EmptyState emoji="🗂️" title="Aucun import pour le moment" />}
      {imports.map(({ id, name, provider, importedAt, added }) => (
        <Group key={id} gap="xs" wrap="nowrap">
          <div className={classes.name}>
            <Text fw={700}>{name}</Text>
            <Text size="sm" c="dimmed">
              {SOURCE_LABELS[provider]} · {counted(added, 'ligne ajoutée', 'lignes ajoutées')} le{' '}
              {new Date(importedAt).toLocaleDateString('fr-FR')}
            </Text>
          </div>
          <Button
            variant="subtle"
            aria-label={`Rapport de ${name}`}
            onClick={() => report.mutate({ importId: id })}
          >
            Rapport
          </Button>
          <Button
            variant="subtle"
            color="red"
            aria-label={`Retirer ${name}`}
            disabled={busy}
            onClick={() => confirmRemoval(id, name)}
          >
            Retirer
          </Button>
        </Group>
      ))}
    </Panel>
  );
}
