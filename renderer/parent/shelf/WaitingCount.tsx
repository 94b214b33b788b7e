import { Badge, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { useCall } from '../../core/queries.ts';

/** How many things wait for a parent. A request for time lapses by itself, hence the interval. */
export function WaitingCount({ className }: { className?: string }): ReactNode {
  const count = useCall('shelf.waitingCount', undefined, { refetchInterval: MINUTE }).data;
  if (!count) return null;
  return (
    <Badge component="span" variant="filled" color="red.9" px={7} className={className}>
      {count}
      <VisuallyHidden> à valider</VisuallyHidden>
    </Badge>
  );
}
