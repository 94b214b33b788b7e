import { Alert, Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import { wordingOf } from '../../core/errors.ts';
import type { Results } from '../../player/useMusic.ts';
import { Loading } from '../../ui/Loading.tsx';
import classes from './EntryRow.module.css';

interface Props<T> {
  label: string;
  results: Results<T>;
  errorTitle: string;
  empty: ReactNode;
  children: (entry: T) => ReactNode;
}

/** What the sources found, page by page. One source's failure does not hide what the others had. */
export function ResultList<T extends Entry>({
  label,
  results,
  errorTitle,
  empty,
  children,
}: Props<T>): ReactNode {
  const { status, entries, error, fetching, loadMore, retry } = results;
  return (
    <Stack gap="sm">
      {error && !fetching && (
        <Alert color="orange" title={errorTitle}>
          <Group justify="space-between">
            {wordingOf(error).message}
            <Button size="xs" variant="default" onClick={retry}>
              Réessayer
            </Button>
          </Group>
        </Alert>
      )}
      {status === 'empty' && empty}
      {entries.length > 0 && (
        <ul aria-label={label} className={classes.list}>
          {entries.map((entry) => (
            <li key={entry.uri}>{children(entry)}</li>
          ))}
        </ul>
      )}
      {status === 'loading' && <Loading />}
      {loadMore && status !== 'loading' && (
        <Button variant="light" mx="auto" loading={fetching} onClick={loadMore}>
          Voir plus
        </Button>
      )}
    </Stack>
  );
}
