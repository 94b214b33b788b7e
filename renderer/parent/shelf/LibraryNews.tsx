import { Alert, Button, Card, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LibraryOverview } from '#shared/contract/library.ts';
import { counted } from '#shared/text.ts';
import { ScanStatus } from '../folders/ScanStatus.tsx';

/** Why the wall may lack something: a scan is under way or has failed, a folder is missing, files were left out. */
export function LibraryNews({
  library,
  onOpen,
}: {
  library: LibraryOverview;
  onOpen: () => void;
}): ReactNode {
  const missing = library.folders.filter(({ found }) => !found).length;
  const troubles = [
    missing > 0 && counted(missing, 'dossier introuvable', 'dossiers introuvables'),
    library.badFiles > 0 && counted(library.badFiles, 'fichier laissé de côté', 'fichiers laissés de côté'),
  ].filter(Boolean);
  if (library.scan || library.lastScan?.outcome === 'failed') {
    return (
      <Card mb="md" py="sm">
        <ScanStatus library={library} />
      </Card>
    );
  }
  if (troubles.length === 0) return null;
  return (
    <Alert role="note" color="orange" mb="md" py={6}>
      <Group justify="space-between">
        {troubles.join(' · ')}
        <Button size="xs" variant="default" onClick={onOpen}>
          Voir les dossiers
        </Button>
      </Group>
    </Alert>
  );
}
