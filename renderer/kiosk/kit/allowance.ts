import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import type { OutputOf } from '#shared/contract/index.ts';
import { CONTENT_KINDS } from '#shared/moments.ts';
import type { Uri } from '#shared/music.ts';
import { call, onEvent } from '../../core/bridge.ts';
import { queryClient } from '../../core/queries.ts';
import { usePlayer } from '../../player/store.ts';
import { minutesLeftFor } from '../limits/outlook.ts';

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

/** What the moment lets play, so that a screen leaves out the rows and tabs that it would empty. */
export function useOffer(): 'all' | 'music' | 'stories' | 'playlist' {
  return useAllowance(({ only }) => CONTENT_KINDS.find((kind) => kind === only) ?? 'playlist') ?? 'all';
}

/** The last item is under way, on the day's grace or at bedtime, and this one could not be started. */
export function useTooLate(uri?: Uri): boolean {
  const finishing = usePlayer((player) => player.finishing && player.item?.uri !== uri);
  const noPlace = useAllowance(({ bedtime }) => bedtime?.itemsLeft === 0 && bedtime.underWay !== uri);
  return finishing || noPlace === true;
}

/** Whether a story with that much left to hear would be stopped before its end. */
export function useOutlastsTime(toHearMs: number): boolean {
  return useAllowance((allowance) => toHearMs > minutesLeftFor('episode', allowance) * MINUTE) ?? false;
}
