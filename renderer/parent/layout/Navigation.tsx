import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useParent } from '../../core/session.ts';
import { type Destination, EVERYDAY, isAt, occasionalFor } from './destinations.ts';
import classes from './Navigation.module.css';

function Links({ destinations, className }: { destinations: Destination[]; className?: string }): ReactNode {
  const { pathname } = useLocation();
  return (
    <ul className={className}>
      {destinations.map((destination) => (
        <li key={destination.to}>
          <Link to={destination.to} aria-current={isAt(destination, pathname) ? 'page' : undefined}>
            <destination.icon size="1.25rem" stroke={1.8} aria-hidden />
            {destination.label}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The sidebar, which becomes a bottom bar when the window is narrow. */
export function Navigation(): ReactNode {
  const admin = useParent()?.admin ?? false;
  return (
    <nav aria-label="Navigation principale" className={classes.navigation}>
      <Links destinations={EVERYDAY} />
      <Links destinations={occasionalFor(admin)} className={classes.occasional} />
    </nav>
  );
}
