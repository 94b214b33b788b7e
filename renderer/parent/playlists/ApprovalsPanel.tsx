import { Alert, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Entry, TUNES_URI } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { ApprovalRow } from './approvals/ApprovalRow.tsx';
import { Folders, Shows } from './approvals/Holders.tsx';
import { NewItems } from './approvals/NewItems.tsx';
import { Themes } from './approvals/Themes.tsx';
import { type Approvals, useApprovals } from '../entries/useApprovals.ts';
import { useChildNames } from '../kit/useChildNames.ts';

/** A withdrawn row stays while the screen is open, and the built-in tunes always do, so that they can be given back. */
function OneByOne({ approved, approvals }: { approved: Entry[]; approvals: Approvals }): ReactNode {
  const tunes = useCall('music.open', { uri: TUNES_URI }).data?.collection;
  const [listed, setListed] = useState(approved);
  const known = new Set(listed.map(({ uri }) => uri));
  const fresh = approved.filter(({ uri }) => !known.has(uri));
  if (fresh.length > 0) setListed([...fresh, ...listed]);
  const others = listed.filter(({ kind, uri }) => kind !== 'folder' && kind !== 'show' && uri !== TUNES_URI);
  return (
    <Panel
      title="Titres et albums approuvés"
      description="Ceux des thèmes, et ceux que vous autorisez depuis la recherche. Un album est approuvé pour ses titres du moment. Les playlists partagées s'y ajoutent."
    >
      <VirtualList
        label="Titres et albums"
        rows={tunes ? [tunes, ...others] : others}
        rowHeight={ROW_HEIGHT}
        maxHeight="22rem"
      >
        {(entry) => <ApprovalRow entry={entry} approvals={approvals} />}
      </VirtualList>
    </Panel>
  );
}

/** What one child may hear at the strict level, playlists aside. Each change is saved at once. */
export function ApprovalsPanel({ childId }: { childId: string }): ReactNode {
  const approvals = useApprovals(childId);
  const name = useChildNames()([childId]);
  const level = useCall('rules.get').data?.children.find((child) => child.childId === childId)?.rules
    .filterLevel;
  return (
    <Loaded query={approvals.query} errorTitle="Impossible de charger les approbations">
      {(approved) => (
        <Stack key={childId}>
          {level && level !== 'strict' && (
            <Alert role="note" color="blue">
              <Text size="sm">
                {name} n'est pas au niveau strict, et peut donc déjà écouter tout ce que son filtre laisse
                passer. Ces approbations serviront surtout si vous choisissez ce niveau.
              </Text>
            </Alert>
          )}
          <NewItems childId={childId} />
          <Folders approvals={approvals} />
          <Themes childId={childId} approvals={approvals} strict={level === 'strict'} />
          <Shows approvals={approvals} />
          <OneByOne approved={approved} approvals={approvals} />
        </Stack>
      )}
    </Loaded>
  );
}
