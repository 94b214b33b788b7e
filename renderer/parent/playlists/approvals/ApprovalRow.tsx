import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import { EntryRow } from '../../entries/EntryRow.tsx';
import type { Approvals } from '../../entries/useApprovals.ts';

export function ApprovalRow({ entry, approvals }: { entry: Entry; approvals: Approvals }): ReactNode {
  const approved = approvals.has(entry.uri);
  return (
    <EntryRow entry={entry}>
      <Switch
        size="md"
        aria-label={`Approuver ${entry.title}`}
        checked={approved}
        disabled={entry.parentsOnly && !approved}
        onChange={() => approvals.set([entry.uri], !approved)}
      />
    </EntryRow>
  );
}
