import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import type { OutputOf } from '#shared/contract/index.ts';
import { call, onEvent } from '../../core/bridge.ts';
import { queryClient } from '../../core/queries.ts';

type Known = OutputOf<'allowance.get'>;

const queryKey = ['allowance.get', undefined];

/** Re-renders only when what `select` answers changes. Undefined until main has answered. */
export function useAllowance<T>(select: (allowance: Known) => T): T | undefined {
  return useQuery({ queryKey, queryFn: () => call('allowance.get'), select, retry: true }).data;
}

export function useAllowanceUpdates(): void {
  useEffect(
    () =>
      onEvent('allowance.changed', (allowance) => {
        queryClient.setQueryData<Known>(queryKey, (known) => known && { ...known, ...allowance });
      }),
    [],
  );
}

export function useMinutesLeft(): number {
  return useAllowance(({ leftMs }) => Math.ceil(leftMs / MINUTE)) ?? 0;
}

export function useStrict(): boolean {
  return useAllowance(({ filterLevel }) => filterLevel === 'strict') ?? false;
}
