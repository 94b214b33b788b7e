import { Alert, Badge, Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import type { OutputOf } from '#shared/contract/index.ts';
import { type EntryKind, SEARCH } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { call } from '../../../core/bridge.ts';
import { Cover } from '../../../ui/Cover.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { creditOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { MoreButton, Row, Rows } from '../../kit/Rows.tsx';
import { useApprovals } from '../../entries/useApprovals.ts';
import { MARK_COLOURS, verdictText } from '../../entries/verdictWords.ts';
import { BlockButtons } from '../../entries/BlockButtons.tsx';

const KINDS: { value: EntryKind; label: string }[] = [
  { value: 'track', label: 'Titres' },
  { value: 'album', label: 'Albums' },
  { value: 'artist', label: 'Artistes' },
  { value: 'playlist', label: 'Playlists' },
  { value: 'show', label: 'Émissions' },
];

type Result = OutputOf<'music.searchAsChild'>['entries'][number];

/** An album can be hidden while a playlist gives its tracks. */
function standingOf({ refusal, verdict }: Result): string {
  if (verdict.state !== 'allowed' || verdict.notNow) return verdictText(verdict);
  return refusal ? 'Titres écoutables un par un' : 'Visible';
}

function ResultRow({ result, child }: { result: Result; child: ChildProfile }): ReactNode {
  const { entry, verdict } = result;
  const approvals = useApprovals(child.id);
  return (
    <Row lead={<Cover entry={entry} size={40} />} title={entry.title} detail={creditOf(entry)}>
      <Badge color={MARK_COLOURS[verdict.state]}>{standingOf(result)}</Badge>
      {verdict.state !== 'refused' && <BlockButtons entry={entry} child={child} />}
      {verdict.liftable && (
        <Button size="xs" variant="default" onClick={() => approvals.set([entry.uri], true)}>
          Autoriser
        </Button>
      )}
    </Row>
  );
}

function Verdicts({ text, kind, child }: { text: string; kind: EntryKind; child: ChildProfile }): ReactNode {
  const search = useInfiniteQuery({
    queryKey: ['music.searchAsChild', child.id, text, kind],
    queryFn: ({ pageParam }) =>
      call('music.searchAsChild', { childId: child.id, text, kind, page: pageParam }),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
    staleTime: 0,
  });
  return (
    <Loaded query={search} errorTitle="Erreur de recherche">
      {({ pages }) => {
        const found = [
          ...new Map(pages.flatMap(({ entries }) => entries).map((one) => [one.entry.uri, one])).values(),
        ];
        const visible = found.filter(({ refusal }) => !refusal).length;
        const failure = pages.at(-1)?.failure;
        return (
          <>
            {failure && (
              <Alert color="orange" title="Erreur de recherche">
                {failure.message}
              </Alert>
            )}
            <Text role="status" size="sm" fw={600}>
              {found.length === 0
                ? 'Aucun résultat'
                : `${child.name} verrait ${counted(visible, 'résultat')} sur ${found.length}.`}
            </Text>
            <Rows label="Résultats">
              {found.map((one) => (
                <ResultRow key={one.entry.uri} result={one} child={child} />
              ))}
            </Rows>
            <MoreButton query={search} />
          </>
        );
      }}
    </Loaded>
  );
}

export function PreviewPanel({ child }: { child: ChildProfile }): ReactNode {
  const [typed, setTyped] = useState('');
  const [kind, setKind] = useState<EntryKind>('track');
  const [text] = useDebouncedValue(typed.trim(), SEARCH.parentDebounceMs);
  return (
    <Panel
      title="Voir comme cet enfant"
      description={`Ce qu’une recherche donnerait à ${child.name}, et pourquoi le reste est retenu.`}
    >
      <Group gap="sm">
        <TextInput
          type="search"
          flex="1 1 12rem"
          aria-label="Rechercher comme cet enfant"
          placeholder="Rechercher un titre ou un artiste"
          leftSection={<IconSearch size="1rem" />}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <NativeSelect
          aria-label="Type de résultat"
          data={KINDS}
          value={kind}
          onChange={({ currentTarget }) => setKind(KINDS[currentTarget.selectedIndex]?.value ?? kind)}
        />
      </Group>
      {text.length < SEARCH.minLength ? (
        <EmptyState
          emoji="🔎"
          title="Essayez une recherche"
          message={`Tapez au moins ${SEARCH.minLength} caractères.`}
        />
      ) : (
        <Verdicts text={text} kind={kind} child={child} />
      )}
    </Panel>
  );
}
