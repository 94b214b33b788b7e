import { Button } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '#shared/errors.ts';
import { wordingOf } from '../core/errors.ts';
import { EmptyState } from './EmptyState.tsx';
import { Loading } from './Loading.tsx';

interface Props<T> {
  query: UseQueryResult<T>;
  /** Such as "Impossible de charger les playlists". The cause is shown under it. */
  errorTitle: string;
  children: (data: T) => ReactNode;
}

/** A query's loading and error states, around what to show once it has answered. */
export function Loaded<T>({ query, errorTitle, children }: Props<T>): ReactNode {
  // What was shown a moment ago stays through a failed refresh, unless it has since been forbidden or removed.
  if (query.data !== undefined && !hasCode(query.error, 'CONTENT_BLOCKED', 'NOT_FOUND'))
    return children(query.data);
  if (!query.isError) return <Loading />;
  return (
    <div role="alert">
      <EmptyState emoji="🌧️" title={errorTitle} message={wordingOf(query.error).message}>
        <Button variant="light" onClick={() => void query.refetch()}>
          Réessayer
        </Button>
      </EmptyState>
    </div>
  );
}
