import { Button } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../core/queries.ts';
import { RestoreDialog } from './RestoreDialog.tsx';

export function ImportButton(): ReactNode {
  const preview = useAction('backups.previewImport', { errorTitle: 'Impossible d’importer ce fichier' });
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconFileImport size="1.125rem" />}
        loading={preview.isPending}
        onClick={() => preview.mutate()}
      >
        Importer un fichier
      </Button>
      {preview.data && (
        <RestoreDialog
          title={'Remplacer les données par celles de ce fichier\u00a0?'}
          preview={preview.data}
          onClose={preview.reset}
        />
      )}
    </>
  );
}
