import { Switch } from '@mantine/core';
import { IconShieldHalfFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import { openChildAccess } from '../../entries/ChildAccess.tsx';
import { EntryRow, Note } from '../../entries/EntryRow.tsx';
import type { Approvals } from '../../entries/useApprovals.ts';
import { useVerdict } from '../../entries/useVerdicts.ts';
import { MARK_COLOURS, passagesText, verdictText } from '../../entries/verdictWords.ts';
import { IconButton } from '../../kit/IconButton.tsx';

export function ApprovalRow({ entry, approvals }: { entry: Entry; approvals: Approvals }): ReactNode {
  const verdict = useVerdict(entry.uri, approvals.childId);
  const approved = approvals.has(entry.uri);
  const givers = approved ? [] : (verdict?.through.filter(({ kind }) => kind !== 'level') ?? []);
  // With no approval of its own to withdraw, it is on for as long as what gives it is.
  const inherited = givers.length > 0 && verdict?.state === 'allowed' && entry.kind !== 'folder';
  const notes = verdict && (
    <Note color={MARK_COLOURS[verdict.state]}>
      {inherited ? `Autorisé par ${passagesText(givers)}` : verdictText(verdict)}
    </Note>
  );
  return (
    <EntryRow entry={entry} notes={notes}>
      <IconButton
        label={`Autoriser ou bloquer ${entry.title}`}
        icon={IconShieldHalfFilled}
        onClick={() => openChildAccess(entry)}
      />
      <Switch
        size="md"
        aria-label={`Approuver ${entry.title}`}
        checked={approved || inherited}
        disabled={inherited || (entry.parentsOnly && !approved)}
        onChange={() => approvals.set([entry.uri], !approved)}
      />
    </EntryRow>
  );
}
