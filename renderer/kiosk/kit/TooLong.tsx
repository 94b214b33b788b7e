import type { ReactNode } from 'react';
import { useOutlastsTime } from './allowance.ts';
import classes from './TooLong.module.css';

/** Says, before a story is started, that the time left will not see its end. */
export function TooLong({ toHearMs }: { toHearMs: number }): ReactNode {
  return (
    useOutlastsTime(toHearMs) && (
      <span className={classes.tooLong}>
        <span aria-hidden>⏳</span> Plus long que ton temps
      </span>
    )
  );
}
