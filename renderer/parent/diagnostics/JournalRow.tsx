import type { ReactNode } from 'react';
import type { LogLine } from '#shared/contract/insights.ts';
import { LOG_KINDS } from '#shared/journal.ts';
import { useCall } from '../../core/queries.ts';
import { Row } from '../kit/Rows.tsx';
import { useChildren } from '../kit/useChildren.ts';

export function JournalRow({ line, when }: { line: LogLine; when: string }): ReactNode {
  const child = useChildren().withId(line.childId);
  const parent = useCall('parents.list').data?.find(({ id }) => id === line.parentId);
  const facts = [LOG_KINDS[line.kind].label, child?.name, parent && `par ${parent.firstName}`];
  return (
    <Row title={line.summary} detail={facts.filter(Boolean).join(' · ')}>
      {when}
    </Row>
  );
}
