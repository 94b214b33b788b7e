import { Button } from '@mantine/core';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import classes from './Rows.module.css';

/** The console's dense list. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className={classes.rows}>
      {children}
    </ul>
  );
}

interface RowProps {
  lead?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** At the end of the row, or under it when there is no room. */
  children?: ReactNode;
}

export function Row({ lead, title, detail, children }: RowProps): ReactNode {
  return (
    <li className={classes.row}>
      {lead}
      <div className={classes.words}>
        <div className={classes.title}>{title}</div>
        {detail && <div className={classes.detail}>{detail}</div>}
      </div>
      {children && <div className={classes.end}>{children}</div>}
    </li>
  );
}

export function MoreButton({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button variant="light" loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
      Afficher la suite
    </Button>
  );
}
