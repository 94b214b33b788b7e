import { Button, FileButton, Menu, Modal, Stack } from '@mantine/core';
import {
  IconBrandSpotify,
  IconFileMusic,
  IconFolderPlus,
  IconMicrophone,
  IconPlus,
  IconRss,
} from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { pathOf } from '../../../core/bridge.ts';
import { AddFolderDialog } from '../../folders/AddFolderDialog.tsx';
import { AddPodcastPanel } from '../../podcasts/add/AddPodcastPanel.tsx';
import { SpotifySearch } from './SpotifySearch.tsx';

/** Every way in which music and stories come in. */
export function AddMenu(): ReactNode {
  const [way, setWay] = useState<'folder' | 'podcast' | 'spotify' | { paths: string[] } | null>(null);
  const forgetFiles = useRef<() => void>(null);
  const close = (): void => setWay(null);

  function addFiles(files: File[]): void {
    if (files.length > 0) setWay({ paths: files.map((file) => pathOf(file)) });
    forgetFiles.current?.();
  }

  return (
    <>
      <FileButton multiple resetRef={forgetFiles} onChange={addFiles}>
        {(picking) => (
          <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
            <Menu.Target>
              <Button leftSection={<IconPlus size="1.1rem" aria-hidden />}>Ajouter</Button>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item leftSection={<IconFolderPlus size="1.1rem" />} onClick={() => setWay('folder')}>
                Un dossier
              </Menu.Item>
              <Menu.Item leftSection={<IconFileMusic size="1.1rem" />} {...picking}>
                Des fichiers
              </Menu.Item>
              <Menu.Item leftSection={<IconRss size="1.1rem" />} onClick={() => setWay('podcast')}>
                Un podcast
              </Menu.Item>
              <Menu.Item leftSection={<IconBrandSpotify size="1.1rem" />} onClick={() => setWay('spotify')}>
                Une recherche ou un lien Spotify
              </Menu.Item>
              <Menu.Item component={Link} to="/enregistrer" leftSection={<IconMicrophone size="1.1rem" />}>
                Enregistrer une histoire
              </Menu.Item>
              <Menu.Divider />
              <Menu.Label>Ou déposez des fichiers ou un dossier sur la fenêtre.</Menu.Label>
            </Menu.Dropdown>
          </Menu>
        )}
      </FileButton>
      {way === 'folder' && <AddFolderDialog onClose={close} />}
      {way && typeof way === 'object' && <AddFolderDialog paths={way.paths} onClose={close} />}
      <Modal opened={way === 'podcast'} size="56rem" title="Podcasts" onClose={close}>
        <Stack>
          <AddPodcastPanel />
          <Button component={Link} to="/podcasts" variant="subtle">
            Gérer les abonnements
          </Button>
        </Stack>
      </Modal>
      <Modal opened={way === 'spotify'} size="56rem" title="Ajouter depuis Spotify" onClose={close}>
        <SpotifySearch />
      </Modal>
    </>
  );
}
