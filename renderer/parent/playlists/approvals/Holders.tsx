import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { CollectionKind, Entry } from '#shared/music.ts';
import { quoted } from '#shared/text.ts';
import { type Results, useSearch, useShelf } from '../../../player/useMusic.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { ResultList } from '../../entries/ResultList.tsx';
import { SearchField } from '../../kit/SearchField.tsx';
import type { Approvals } from '../../entries/useApprovals.ts';
import { ApprovalRow } from './ApprovalRow.tsx';

interface Props {
  approvals: Approvals;
}

/** What the family has of a kind, and whatever else of that kind is approved, so that it can be withdrawn. */
function useOffered(kind: CollectionKind, approvals: Approvals): Results<Entry> {
  const shelf = useShelf(kind);
  const own = shelf.entries.filter(({ parentsOnly }) => !parentsOnly);
  const others = approvals.query.data?.filter(
    (entry) => entry.kind === kind && !own.some(({ uri }) => uri === entry.uri),
  );
  const entries = [...own, ...(others ?? [])];
  if (entries.length > 0) return { ...shelf, entries, status: 'results' };
  return { ...shelf, entries, status: shelf.status === 'results' ? 'empty' : shelf.status };
}

function Offers({
  label,
  results,
  empty,
  approvals,
}: Props & { label: string; results: Results<Entry>; empty: string }): ReactNode {
  const nothing = (
    <Text size="sm" c="dimmed">
      {empty}
    </Text>
  );
  return (
    <ResultList label={label} results={results} errorTitle="Impossible de tout charger" empty={nothing}>
      {(entry) => <ApprovalRow entry={entry} approvals={approvals} />}
    </ResultList>
  );
}

export function Folders({ approvals }: Props): ReactNode {
  return (
    <Panel
      title="Dossiers approuvés"
      description="Approuver un dossier couvre aussi tout ce que vous y ajouterez plus tard, sauf ce que le niveau renforcé écarte."
    >
      <Offers
        label="Dossiers"
        results={useOffered('folder', approvals)}
        empty="Vous n'avez pas encore de dossier destiné aux enfants."
        approvals={approvals}
      />
    </Panel>
  );
}

export function Shows({ approvals }: Props): ReactNode {
  const [text, setText] = useState('');
  const found = useSearch(text, 'show');
  const offered = useOffered('show', approvals);
  const searching = found.status !== 'idle';
  return (
    <Panel
      title="Histoires et émissions approuvées"
      description="Une histoire de vos dossiers est approuvée pour ses chapitres du moment. Une émission en ligne l'est aussi pour ses futurs épisodes, que vous n'aurez pas entendus."
    >
      <SearchField label="Rechercher une émission" value={text} onChange={setText} />
      <Offers
        label="Émissions"
        results={searching ? found : offered}
        empty={
          searching
            ? `Aucune émission pour ${quoted(text.trim())}.`
            : "Ajoutez un dossier d'histoires, ou cherchez une émission si Spotify est connecté."
        }
        approvals={approvals}
      />
    </Panel>
  );
}
