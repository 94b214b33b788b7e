import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { LibraryOverview, ScanProgress } from '#shared/contract/library.ts';
import { counted } from '#shared/text.ts';
import { onEvent } from '../../core/bridge.ts';
import { useAction } from '../../core/queries.ts';

function headline({ scan, lastScan, files }: LibraryOverview): string {
  if (scan) return 'Analyse en cours… Vous pouvez déjà écouter.';
  if (lastScan?.outcome === 'failed') return `L'analyse a échoué. ${lastScan.message}`;
  const library = `${counted(files, 'fichier')} dans la bibliothèque`;
  return lastScan?.outcome === 'cancelled' ? `Analyse arrêtée\u00a0: ${library} pour l'instant` : library;
}

function LiveProgress({ initial }: { initial: ScanProgress }): ReactNode {
  const [{ done, total }, setProgress] = useState(initial);
  useEffect(() => onEvent('library.progress', setProgress), []);
  return (
    <>
      <Progress aria-label="Avancement de l'analyse" value={total ? (100 * done) / total : 0} />
      <Text size="xs" c="dimmed">
        {total === null
          ? counted(done, 'fichier trouvé', 'fichiers trouvés')
          : `${counted(done, 'fichier lu', 'fichiers lus')} sur ${total.toLocaleString('fr-FR')}`}
      </Text>
    </>
  );
}

export function ScanStatus({ library }: { library: LibraryOverview }): ReactNode {
  const { scan, lastScan } = library;
  const rescan = useAction('library.rescan');
  const cancel = useAction('library.cancelScan');
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Text role="status" size="sm" c={!scan && lastScan?.outcome === 'failed' ? 'red' : undefined}>
          {headline(library)}
        </Text>
        {/* One button for both, so that the keyboard's focus stays on it. */}
        <Button size="xs" variant="light" onClick={() => (scan ? cancel : rescan).mutate()}>
          {scan ? "Arrêter l'analyse" : 'Analyser à nouveau'}
        </Button>
      </Group>
      {scan && <LiveProgress initial={scan} />}
    </Stack>
  );
}
