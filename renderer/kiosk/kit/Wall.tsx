import { IconCaretLeftFilled, IconCaretRightFilled } from '@tabler/icons-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { BigButton } from './BigButton.tsx';
import classes from './Wall.module.css';

const ROWS = 2;

interface Props<T> {
  label: string;
  covers: T[];
  /** The same on every screen, so that a cover keeps its place. */
  across: number;
  /** The rank of a cover whose page comes first. */
  startAt?: number;
  children: (cover: T, index: number) => ReactNode;
}

/** Covers that fill the room they are given and never scroll: the others are behind two big arrows. */
export function Wall<T>({ label, covers, across, startAt = 0, children }: Props<T>): ReactNode {
  const perPage = across * ROWS;
  const [turnedTo, setTurnedTo] = useState<number | null>(null);
  const last = Math.max(0, Math.ceil(covers.length / perPage) - 1);
  const page = Math.min(last, turnedTo ?? Math.floor(startAt / perPage));
  const first = page * perPage;
  const grid: CSSProperties & Record<`--${string}`, number> = { '--across': across, '--rows': ROWS };

  // Not `disabled`, which would drop the keyboard's focus on the last page.
  const arrow = (to: number, name: string, icon: ReactNode): ReactNode => (
    <BigButton
      iconOnly
      tone="sun"
      className={classes.arrow}
      icon={icon}
      label={name}
      aria-disabled={to < 0 || to > last}
      onClick={() => setTurnedTo(Math.max(0, Math.min(last, to)))}
    />
  );
  return (
    <div className={classes.wall} data-one-page={last === 0 || undefined}>
      {arrow(page - 1, 'Page précédente', <IconCaretLeftFilled />)}
      <ul aria-label={label} className={classes.covers} style={grid}>
        {covers.slice(first, first + perPage).map((cover, place) => (
          <li key={first + place}>{children(cover, first + place)}</li>
        ))}
      </ul>
      {arrow(page + 1, 'Page suivante', <IconCaretRightFilled />)}
    </div>
  );
}
