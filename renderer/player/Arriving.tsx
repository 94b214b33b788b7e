import type { ReactNode } from 'react';
import classes from './Arriving.module.css';
import { usePlayer } from './store.ts';

/** Shows an item's audio coming, in place of `children`. The bar speaks to those who cannot read. */
export function Arriving({ children }: { children: ReactNode }): ReactNode {
  const fraction = usePlayer((player) => player.arriving);
  if (fraction === null) return children;
  return (
    <span className={classes.arriving}>
      <span aria-hidden>Ça arrive…</span>
      <progress aria-label="Ça arrive" value={fraction} />
    </span>
  );
}
