import { Button, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Backup, DescribedBackup } from '#shared/contract/safekeeping.ts';
import { useAction } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { RestoreDialog } from './RestoreDialog.tsx';
import { contentsInWords, longDate, momentOf, timeOf } from './wording.ts';

const REASONS: Record<Backup['reason'], string> = {
  daily: 'Quotidienne',
  manual: 'À votre demande',
  upgrade: 'Avant une mise à jour',
  restore: 'Avant une restauration',
  between: 'Entre deux restaurations',
  undo: 'Avant une annulation',
};

const megabytes = (bytes: number): string =>
  `${(bytes / 1e6).toLocaleString('fr-FR', { maximumFractionDigits: 1 })}\u00a0Mo`;

export function RestoreButton({
  backup,
  children,
}: {
  backup: DescribedBackup;
  children: string;
}): ReactNode {
  const preview = useAction('backups.preview', { errorTitle: 'Impossible de restaurer cette sauvegarde' });
  return (
    <>
      <Button
        size="xs"
        variant="default"
        loading={preview.isPending}
        onClick={() => preview.mutate({ number: backup.number })}
      >
        {children}
      </Button>
      {preview.data && (
        <RestoreDialog
          title={`Revenir aux données du ${momentOf(backup)}\u00a0?`}
          preview={preview.data}
          onClose={preview.reset}
        />
      )}
    </>
  );
}

export function BackupList({ backups }: { backups: DescribedBackup[] }): ReactNode {
  if (backups.length === 0) return <EmptyState emoji="🗄️" title="Aucune sauvegarde pour le moment" />;
  return (
    <Table>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Date</Table.Th>
          <Table.Th>Sauvegarde</Table.Th>
          <Table.Th>Taille</Table.Th>
          <Table.Th ta="right">Action</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {backups.map((backup) => (
          <Table.Tr key={backup.number}>
            <Table.Td>
              {longDate(backup.date)}
              <Text size="sm" c="dimmed">
                {timeOf(backup)}
              </Text>
            </Table.Td>
            <Table.Td>
              {REASONS[backup.reason]}
              <Text size="sm" c="dimmed">
                {contentsInWords(backup.contents)}
              </Text>
            </Table.Td>
            <Table.Td>{megabytes(backup.bytes)}</Table.Td>
            <Table.Td ta="right">
              <RestoreButton backup={backup}>Restaurer</RestoreButton>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
