import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { MINUTE } from '#shared/calendar.ts';
import { ofName } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { RequestRow } from '../requests/RequestRow.tsx';

export function ChildRequests({ child }: { child: ChildProfile }): ReactNode {
  const query = useCall('requests.waiting', undefined, { refetchInterval: MINUTE });
  const own = query.data?.filter(({ childId }) => childId === child.id) ?? [];
  if (own.length === 0 && !query.isError) return null;
  return (
    <Stack
      component="section"
      aria-label={`Demandes ${ofName(child.name)}`}
      gap="sm"
      bg="var(--mist)"
      p="sm"
      bdrs="md"
    >
      <Loaded query={query} errorTitle="Impossible de charger les demandes">
        {() =>
          own.map((request) => <RequestRow key={request.id} request={request} now={query.dataUpdatedAt} />)
        }
      </Loaded>
    </Stack>
  );
}
