import { Tabs } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';
import { Page } from '../../ui/Page.tsx';
import { FoldersPanel } from '../folders/FoldersPanel.tsx';
import { AddMenu } from './add/AddMenu.tsx';
import { undoLatest } from './giving.tsx';
import { LibraryNews } from './LibraryNews.tsx';
import classes from './Shelf.module.css';
import { WaitingCount } from './WaitingCount.tsx';
import { WaitingList } from './WaitingList.tsx';
import { Wall } from './Wall.tsx';

const VIEWS = [
  { name: 'wall', label: 'Pochettes', View: Wall },
  { name: 'waiting', label: 'En attente', View: WaitingList },
  { name: 'folders', label: 'Dossiers', View: FoldersPanel },
] as const;

export function ShelfPage(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { name: current, View } = VIEWS.find(({ name }) => name === query.get('view')) ?? VIEWS[0];
  const library = useCall('library.overview').data;
  const show = (view: string): void => setQuery({ ...Object.fromEntries(query), view });
  useHotkeys([['mod+Z', undoLatest]]);
  return (
    <Page
      title="Bibliothèque"
      description="Tout ce que la famille possède, et qui peut l’écouter."
      actions={<AddMenu />}
    >
      <Tabs value={current} onChange={(view) => view && show(view)} classNames={{ tab: classes.tab }}>
        <Tabs.List aria-label="Vues de la bibliothèque" mb="md">
          {VIEWS.map(({ name, label }) => (
            <Tabs.Tab key={name} value={name} rightSection={name === 'waiting' && <WaitingCount />}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={current}>
          {current === 'wall' && library && <LibraryNews library={library} onOpen={() => show('folders')} />}
          <View />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
