import { Button } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useSearchParams } from 'react-router-dom';
import logo from '../../../resources/icons/icon.svg';
import { LaunchKioskButton } from '../children/LaunchKioskButton.tsx';
import { MiniPlayer } from '../listen/MiniPlayer.tsx';
import { WaitingChildStrip } from '../visit/WaitingChildStrip.tsx';
import { DropZone } from '../shelf/add/DropZone.tsx';
import { DebugPanel } from './DebugPanel.tsx';
import { Navigation } from './Navigation.tsx';
import classes from './ParentLayout.module.css';
import { askBeforeLeaving, useUnsaved } from '../kit/unsaved.ts';
import { UserMenu } from './UserMenu.tsx';

/** Locking ends the session without a navigation, so the router cannot hold it back. */
function holdWhileUnsaved(click: MouseEvent<HTMLElement>): void {
  const button = click.currentTarget.querySelector('button');
  if (!useUnsaved.getState().discard) return;
  click.stopPropagation();
  askBeforeLeaving(() => button?.click());
}

export function ParentLayout(): ReactNode {
  const [query] = useSearchParams();
  return (
    <div className={classes.console}>
      <header className={classes.top}>
        <Link to="/dashboard" className={classes.brand} aria-label="Ritournelle">
          <img src={logo} alt="" />
          <span>Ritournelle</span>
        </Link>
        <Button
          component={Link}
          to="/parent/search"
          variant="default"
          radius="xl"
          aria-label="Rechercher un titre, un artiste…"
          className={classes.search}
        >
          <IconSearch size="1.1rem" />
          <span className={classes.prompt}>Rechercher un titre, un artiste…</span>
        </Button>
        <div onClickCapture={holdWhileUnsaved}>
          <LaunchKioskButton />
        </div>
        <UserMenu />
      </header>
      <Navigation />
      <WaitingChildStrip />
      <main className={classes.main}>
        <Outlet />
      </main>
      <MiniPlayer />
      <DropZone />
      {query.has('debug') && <DebugPanel />}
      <ScrollRestoration />
    </div>
  );
}
