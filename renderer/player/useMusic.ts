import { useDebouncedValue } from '@mantine/hooks';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { Found } from '#shared/contract/music.ts';
import { AppError } from '#shared/errors.ts';
import { type Collection, type CollectionKind, type Entry, type EntryKind, SEARCH } from '#shared/music.ts';
import { call } from '../core/bridge.ts';
import { useSession } from '../core/session.ts';

type Where = 'local' | 'remote';

export interface Results<T> {
  status: 'idle' | 'loading' | 'empty' | 'results' | 'error';
  entries: T[];
  /** A source failed, though others may have answered. */
  error: Error | null;
  /** More is on its way. */
  fetching: boolean;
  /** Null at the end. */
  loadMore: (() => void) | null;
  retry: () => void;
}

function usePages<T>(
  key: unknown[],
  enabled: boolean,
  read: (page: number) => Promise<Found<T>>,
): Omit<Results<T>, 'status'> {
  const query = useInfiniteQuery({
    queryKey: key,
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
    // A reply that holds a failure is worth asking for again.
    staleTime: ({ state }) => (state.data?.pages.some(({ failure }) => failure) ? 0 : 60_000),
    enabled,
  });
  const pages = (enabled && query.data?.pages) || [];
  const failure = pages.at(-1)?.failure;
  return {
    entries: pages.flatMap(({ entries }) => entries),
    error: failure ? new AppError(failure.code, failure.message) : query.error,
    fetching: query.isFetching,
    loadMore: enabled && query.hasNextPage ? () => void query.fetchNextPage() : null,
    retry: () => void query.refetch(),
  };
}

/** The family's own music shows at once, and Spotify's joins it when it comes. */
function useEverywhere<T extends Entry>(
  key: unknown[],
  enabled: boolean,
  read: (where: Where, page: number) => Promise<Found<T>>,
): Results<T> {
  const both = [
    usePages([...key, 'local'], enabled, (page) => read('local', page)),
    usePages([...key, 'remote'], enabled, (page) => read('remote', page)),
  ];
  const entries = [
    ...new Map(both.flatMap((part) => part.entries).map((entry) => [entry.uri, entry])).values(),
  ];
  const error = both.find((part) => part.error)?.error ?? null;
  const fetching = both.some((part) => part.fetching);
  const nothing = fetching ? 'loading' : error ? 'error' : 'empty';
  return {
    status: enabled ? (entries.length > 0 ? 'results' : nothing) : 'idle',
    entries,
    error,
    fetching,
    loadMore: both.some((part) => part.loadMore) ? () => both.forEach((part) => part.loadMore?.()) : null,
    retry: () => both.forEach((part) => part.retry()),
  };
}

/** Searches as the listener types. */
export function useSearch(typed: string, kind: EntryKind = 'track'): Results<Entry> {
  const isChild = useSession(({ who }) => who.role === 'child');
  const [text] = useDebouncedValue(typed.trim(), isChild ? SEARCH.childDebounceMs : SEARCH.parentDebounceMs);
  const enabled = Math.min(text.length, typed.trim().length) >= SEARCH.minLength;
  return useEverywhere(['music.search', text, kind], enabled, (where, page) =>
    call('music.search', { text, kind, where, page }),
  );
}

export function useShelf(kind: CollectionKind): Results<Collection> {
  return useEverywhere(['music.shelf', kind], true, (where, page) =>
    call('music.shelf', { kind, where, page }),
  );
}
