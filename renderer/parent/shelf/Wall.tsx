import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { ShelfQuery } from '#shared/contract/shelf.ts';
import { type Collection, SEARCH, type Uri } from '#shared/music.ts';
import { SHELF_KINDS, SHELF_ORDERS, type ShelfKind, type ShelfOrder } from '#shared/shelf.ts';
import { ChildChoice } from '../kit/ChildChoice.tsx';
import { SearchField } from '../kit/SearchField.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { OpenedCollection } from './OpenedCollection.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import classes from './Shelf.module.css';
import { WallPages } from './WallPages.tsx';

const KINDS: Record<ShelfKind, string> = {
  album: 'Albums',
  book: 'Histoires',
  show: 'Émissions',
  playlist: 'Playlists',
};
const ORDERS: Record<ShelfOrder, string> = {
  title: 'Par titre',
  artist: 'Par artiste',
  latest: 'Derniers arrivés',
};
const SUBSETS = [
  { value: 'new', label: 'Nouveautés' },
  { value: 'toReview', label: 'À valider' },
] as const;

/** The covers, with the means to narrow, select and open them. A selection outlives a change of filter. */
export function Wall(): ReactNode {
  const [typed, setTyped] = useState('');
  const [text] = useDebouncedValue(typed.trim(), SEARCH.parentDebounceMs);
  const [kind, setKind] = useState<ShelfKind | null>(null);
  const [order, setOrder] = useState<ShelfOrder>('title');
  const [only, setOnly] = useState<ShelfQuery['only']>(null);
  const [selected, setSelected] = useState<ReadonlyMap<Uri, Collection>>(new Map());
  const [opened, setOpened] = useState<Collection | null>(null);
  const childId = useChildren().chosen?.id ?? null;
  // Judging a service's playlists costs requests, so the wall waits for them only when asked for playlists.
  const query = {
    text,
    kind,
    order,
    only,
    childId,
    where: kind === 'playlist' ? 'everywhere' : 'local',
  } as const;

  function select(collection: Collection): void {
    const next = new Map(selected);
    if (!next.delete(collection.uri)) next.set(collection.uri, collection);
    setSelected(next);
  }

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <SearchField
          label="Chercher dans la bibliothèque"
          flex="1 1 14rem"
          maxLength={200}
          value={typed}
          onChange={setTyped}
        />
        <NativeSelect
          aria-label="Type"
          data={[
            { value: '', label: 'Tous les types' },
            ...SHELF_KINDS.map((value) => ({ value, label: KINDS[value] })),
          ]}
          value={kind ?? ''}
          onChange={({ target }) => setKind(SHELF_KINDS.find((value) => value === target.value) ?? null)}
        />
        <NativeSelect
          aria-label="Trier"
          data={SHELF_ORDERS.map((value) => ({ value, label: ORDERS[value] }))}
          value={order}
          onChange={({ target }) => setOrder(SHELF_ORDERS[target.selectedIndex] ?? order)}
        />
      </Group>
      <Group gap="xs" justify="space-between">
        <ChildChoice everyone="Toute la famille" />
        <Group gap="xs">
          {SUBSETS.map(({ value, label }) => (
            <Button
              key={value}
              radius="xl"
              variant={only === value ? 'filled' : 'default'}
              aria-pressed={only === value}
              onClick={() => setOnly(only === value ? null : value)}
            >
              {label}
            </Button>
          ))}
        </Group>
      </Group>
      <section aria-label="Pochettes" className={classes.wall}>
        <WallPages
          key={JSON.stringify(query)}
          query={query}
          selected={selected}
          onSelect={select}
          onOpen={setOpened}
        />
      </section>
      {selected.size > 0 && (
        <SelectionBar selected={[...selected.values()]} onClear={() => setSelected(new Map())} />
      )}
      {opened && <OpenedCollection collection={opened} onClose={() => setOpened(null)} />}
    </Stack>
  );
}
