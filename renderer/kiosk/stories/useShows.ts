import { useQuery } from '@tanstack/react-query';
import { SECOND } from '#shared/calendar.ts';
import type { Collection } from '#shared/music.ts';
import { call } from '../../core/bridge.ts';
import { type Results, useShelf } from '../../player/useMusic.ts';

/** The family's stories at once, then Spotify's. When Spotify fails twice, it is left out without a word. */
export function useShows(): Results<Collection> {
  const own = useShelf('show');
  const found = useQuery({
    queryKey: ['discovery.shows'],
    queryFn: () => call('discovery.shows'),
    retry: 1,
    retryDelay: SECOND,
  });
  const entries = [
    ...new Map([...own.entries, ...(found.data ?? [])].map((show) => [show.uri, show])).values(),
  ];
  const nothing = found.isPending ? 'loading' : own.status;
  return { ...own, entries, status: entries.length > 0 ? 'results' : nothing };
}
