import { Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import classes from './FoldersPanel.module.css';
import { BAD_FILE_REASONS } from './labels.ts';

export function BadFiles({ count }: { count: number }): ReactNode {
  const [opened, setOpened] = useState(false);
  const badFiles = useCall('library.badFiles', undefined, { enabled: opened });
  return (
    <details onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary className={classes.summary}>
        {counted(count, 'fichier laissé de côté', 'fichiers laissés de côté')}
      </summary>
      <Loaded query={badFiles} errorTitle="Impossible de charger la liste">
        {(files) => (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
          <section aria-label="Fichiers laissés de côté" tabIndex={0} className={classes.badFiles}>
            <Table stickyHeader fz="sm">
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>Fichier</Table.Th>
                  <Table.Th>Raison</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {files.map(({ path, reason }, index) => (
                  <Table.Tr key={index}>
                    <Table.Td>{path}</Table.Td>
                    <Table.Td>{BAD_FILE_REASONS[reason]}</Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
            {count > files.length && (
              <Text size="sm" c="dimmed" p="xs">
                Et {counted(count - files.length, 'autre')}.
              </Text>
            )}
          </section>
        )}
      </Loaded>
    </details>
  );
}
