import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { RequestRow } from './RequestRow.tsx';

/** What the children are waiting for. Absent when nobody is. */
export function RequestsPanel(): ReactNode {
  const query = useCall('requests.waiting', undefined, { refetchInterval: MINUTE });
  if (query.isPending || query.data?.length === 0) return null;
  return (
    <Panel title="Demandes des enfants">
      <Loaded query={query} errorTitle="Impossible de charger les demandes">
        {(requests) =>
          requests.map((request) => (
            <RequestRow key={request.id} request={request} now={query.dataUpdatedAt} />
          ))
        }
      </Loaded>
    </Panel>
  );
}
