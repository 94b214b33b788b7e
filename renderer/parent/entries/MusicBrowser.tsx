import { Button, Divider, SegmentedControl, Stack } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  type Collection,
  type CollectionKind,
  type Entry,
  type EntryKind,
  isItem,
  SEARCH,
} from '#shared/music.ts';
import { quoted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { useSearch, useShelf } from '../../player/useMusic.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { EntryRow, LIST_HEIGHT, ROW_HEIGHT } from './EntryRow.tsx';
import type { Among } from './PlayButton.tsx';
import { ResultList } from './ResultList.tsx';
import { SearchField } from '../kit/SearchField.tsx';

const TABS: { value: EntryKind; label: string }[] = [
  { value: 'track', label: 'Titres' },
  { value: 'album', label: 'Albums' },
  { value: 'artist', label: 'Artistes' },
  { value: 'playlist', label: 'Playlists' },
  { value: 'show', label: 'Histoires' },
  { value: 'folder', label: 'Dossiers' },
];

type Row = (entry: Entry, among?: Among) => ReactNode;

function Shelf({ kind, row }: { kind: CollectionKind; row: Row }): ReactNode {
  return (
    <ResultList
      label="Votre musique"
      results={useShelf(kind)}
      errorTitle="Impossible de tout charger"
      empty={
        <EmptyState
          emoji="🗂️"
          title="Rien ici pour le moment"
          message="Saisissez un nom pour lancer une recherche."
        />
      }
    >
      {(entry) => row(entry)}
    </ResultList>
  );
}

function Contents({ collection, row }: { collection: Collection; row: Row }): ReactNode {
  return (
    <Loaded
      query={useCall('music.open', { uri: collection.uri })}
      errorTitle="Impossible de charger les titres"
    >
      {({ entries }) =>
        entries.length === 0 ? (
          <EmptyState emoji="🎵" title="Il n'y a aucun titre ici" />
        ) : (
          <VirtualList
            label={`Contenu de ${collection.title}`}
            rows={entries}
            rowHeight={ROW_HEIGHT}
            maxHeight={LIST_HEIGHT}
          >
            {(entry) => row(entry, { from: collection.uri })}
          </VirtualList>
        )
      }
    </Loaded>
  );
}

interface Props {
  /** The buttons of each row. */
  actions: (entry: Entry, among?: Among) => ReactNode;
  autoFocus?: boolean;
  firstKind?: EntryKind;
}

/** Searches every source, lists what the family has while nothing is typed, and opens collections in place. */
export function MusicBrowser({ actions, autoFocus, firstKind = 'track' }: Props): ReactNode {
  const [text, setText] = useState('');
  const [kind, setKind] = useState(firstKind);
  const [trail, setTrail] = useState<Collection[]>([]);
  const results = useSearch(text, kind);
  const list = results.entries.filter(isItem).map(({ uri }) => uri);
  const opened = trail.at(-1);

  const row: Row = (entry, among) => (
    <EntryRow
      entry={entry}
      onOpen={isItem(entry) || entry === opened ? undefined : () => setTrail([...trail, entry])}
    >
      {actions(entry, among)}
    </EntryRow>
  );

  function content(): ReactNode {
    if (opened) {
      return (
        <Stack key={opened.uri} gap="xs">
          <Button
            autoFocus
            variant="subtle"
            size="compact-sm"
            mr="auto"
            leftSection={<IconArrowLeft size="1rem" />}
            onClick={() => setTrail(trail.slice(0, -1))}
          >
            Retour
          </Button>
          {row(opened)}
          <Divider />
          <Contents collection={opened} row={row} />
        </Stack>
      );
    }
    if (results.status !== 'idle') {
      const empty = <EmptyState emoji="🤷" title={`Aucun résultat pour ${quoted(text.trim())}`} />;
      return (
        <ResultList label="Résultats" results={results} errorTitle="Erreur de recherche" empty={empty}>
          {(entry) => row(entry, { list })}
        </ResultList>
      );
    }
    if (kind !== 'track' && kind !== 'episode') return <Shelf kind={kind} row={row} />;
    return (
      <EmptyState
        emoji="🔎"
        title="Que cherchez-vous&nbsp;?"
        message={`Saisissez au moins ${SEARCH.minLength} caractères, ou parcourez vos albums, playlists et dossiers.`}
      />
    );
  }

  return (
    <Stack gap="sm">
      <SearchField
        label="Rechercher un titre ou un artiste"
        size="md"
        autoFocus={autoFocus}
        data-autofocus={autoFocus}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setTrail([]);
        }}
      />
      <SegmentedControl
        aria-label="Type de résultat"
        fullWidth
        data={TABS}
        value={kind}
        onChange={(chosen) => {
          setKind(chosen);
          setTrail([]);
        }}
      />
      {content()}
    </Stack>
  );
}
