import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { RestoreDialog } from '../../features/backups/RestoreDialog.tsx';

/** A family that moves to this computer needs no new account. */
export function BackupButton(): ReactNode {
  const hasParents = useSession((session) => session.hasParents);
  const preview = useAction('backups.previewAtFirstLaunch', {
    errorTitle: 'Impossible d’importer ce fichier',
  });
  if (hasParents) return null;
  return (
    <>
      <Button variant="subtle" loading={preview.isPending} onClick={() => preview.mutate()}>
        J'ai une sauvegarde
      </Button>
      {preview.data && (
        <RestoreDialog
          firstLaunch
          title={'Reprendre cette sauvegarde\u00a0?'}
          preview={preview.data}
          onClose={preview.reset}
        />
      )}
    </>
  );
}
