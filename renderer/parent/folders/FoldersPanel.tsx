import { Button, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFolderPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { AddFolderDialog } from './AddFolderDialog.tsx';
import { BadFiles } from './BadFiles.tsx';
import { FolderRow } from './FolderRow.tsx';
import classes from './FoldersPanel.module.css';
import { PlaylistFiles } from './PlaylistFiles.tsx';
import { ScanStatus } from './ScanStatus.tsx';

/** So that a drive that is plugged back in shows as such without a click. */
const LOOK_AGAIN_MS = 5000;

function Folders(): ReactNode {
  const overview = useCall('library.overview', undefined, { refetchInterval: LOOK_AGAIN_MS, staleTime: 0 });
  const [adding, { open, close }] = useDisclosure();

  return (
    <Panel
      title="Vos dossiers de musique et d'histoires"
      description="Vos fichiers s'écoutent sans internet. Ritournelle les lit là où ils sont, sans jamais les modifier. Ce que vous y copiez apparaît tout seul."
      actions={
        <Button leftSection={<IconFolderPlus size="1.125rem" aria-hidden />} onClick={open}>
          Ajouter un dossier
        </Button>
      }
    >
      <Loaded query={overview} errorTitle="Impossible de charger les dossiers">
        {(library) =>
          library.folders.length === 0 ? (
            <EmptyState
              emoji="📂"
              title="Aucun dossier pour le moment"
              message="Les comptines intégrées sont déjà prêtes. Ajoutez vos fichiers MP3, M4A, M4B, WMA, FLAC, Ogg, WAV et bien d’autres."
            />
          ) : (
            <Stack>
              <ul aria-label="Dossiers" className={classes.list}>
                {library.folders.map((folder) => (
                  <FolderRow key={folder.id} folder={folder} />
                ))}
              </ul>
              <ScanStatus library={library} />
              {library.badFiles > 0 && <BadFiles count={library.badFiles} />}
            </Stack>
          )
        }
      </Loaded>
      {adding && <AddFolderDialog onClose={close} />}
    </Panel>
  );
}

export function FoldersPanel(): ReactNode {
  return (
    <Stack>
      <Folders />
      <PlaylistFiles />
    </Stack>
  );
}
