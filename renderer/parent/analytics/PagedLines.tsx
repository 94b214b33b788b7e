import { Card } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Lines } from '#shared/contract/insights.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { MoreButton, Rows } from '../kit/Rows.tsx';

interface Props<T> {
  label: string;
  /** Starts with the call's name. */
  queryKey: unknown[];
  read: (before?: number) => Promise<Lines<T>>;
  empty: ReactNode;
  children: (line: T) => ReactNode;
}

/** A long list from main, a page at a time. */
export function PagedLines<T>({ label, queryKey, read, empty, children }: Props<T>): ReactNode {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }: { pageParam: number | null }) => read(pageParam ?? undefined),
    initialPageParam: null,
    getNextPageParam: ({ next }) => next,
    gcTime: 0,
  });
  return (
    <Card py="sm">
      <Loaded query={query} errorTitle="Erreur lors du chargement">
        {({ pages }) => {
          const lines = pages.flatMap((page) => page.lines);
          return lines.length === 0 ? empty : <Rows label={label}>{lines.map(children)}</Rows>;
        }}
      </Loaded>
      <MoreButton query={query} />
    </Card>
  );
}
