import '../kit/look.css';
import '../kit/bigLook.css';
import { type ReactNode, Suspense, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, Outlet, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { useChild } from '../../core/session.ts';
import { usePlayer } from '../../player/store.ts';
import { Dialogs, type OpenDialog } from '../kit/dialogs.ts';
import { useLook } from '../kit/look.ts';
import { useAllowance, useAllowanceUpdates } from '../kit/allowance.ts';
import { PauseScreen } from '../limits/PauseScreen.tsx';
import { TimeWarning } from '../limits/TimeWarning.tsx';
import { PATHS } from '../kit/paths.ts';
import { FixedBar } from '../player/FixedBar.tsx';
import { MiniPlayer } from '../player/MiniPlayer.tsx';
import { Night } from '../player/Night.tsx';
import classes from './KioskLayout.module.css';
import { TopBar } from './TopBar.tsx';
import { useScreenMemory } from './useScreenMemory.ts';
import { useScrollMemory } from './useScrollMemory.ts';
import { useSpaceToPause } from './useSpaceToPause.ts';

function useKioskLook(): void {
  const { name } = useLook();
  const colour = useChild()?.style.colour;
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    Object.assign(dataset, { kiosk: name, colour });
    return () => {
      delete dataset.kiosk;
    };
  }, [name, colour]);
}

/** Changes with each screen, and when a tab is pressed again, which clears its search. */
function useVisit(): string {
  const { key, pathname } = useLocation();
  const [pushed, setPushed] = useState(key);
  if (useNavigationType() === NavigationType.Push && pushed !== key) setPushed(key);
  return `${pathname} ${pushed}`;
}

/** The screen that a child is on may hold nothing that the new moment allows. */
function useHomeOnNewOffer(): void {
  const only = useAllowance((allowance) => allowance.only);
  const before = useRef(only);
  const navigate = useNavigate();
  useEffect(() => {
    if (before.current && only && only !== 'all' && only !== before.current) void navigate(PATHS.home);
    before.current = only;
  }, [only, navigate]);
}

/** What surrounds every screen of the kiosk. */
export function KioskLayout(): ReactNode {
  useKioskLook();
  useAllowanceUpdates();
  useScreenMemory();
  useHomeOnNewOffer();
  useSpaceToPause();
  const look = useLook();
  const visit = useVisit();
  const { pathname } = useLocation();
  const main = useScrollMemory();
  const closed = useAllowance((allowance) => allowance.closed);
  const lastItem = usePlayer(({ finishing, status }) => finishing || status === 'playing');
  const hasItem = usePlayer(({ item }) => item !== null);
  const [dialog, setDialog] = useState<ReactNode>(null);

  const openDialog = useCallback<OpenDialog>((draw) => {
    const opener = document.activeElement;
    setDialog(
      draw(() => {
        setDialog(null);
        if (opener instanceof HTMLElement) opener.focus();
      }),
    );
  }, []);

  const onPause = Boolean(closed) && !lastItem;
  const withPlayer = (hasItem || !look.reads) && !onPause && pathname !== PATHS.nowPlaying;
  const floats = look.name === 'middle';
  return (
    <Dialogs value={openDialog}>
      <div className={classes.layout} data-with-player={(withPlayer && floats) || undefined}>
        <TopBar onPause={onPause} />
        <main ref={main} className={classes.main}>
          {onPause ? <PauseScreen /> : closed !== undefined && <Outlet key={visit} />}
        </main>
        <div className={classes.dock} data-stacked={!floats || undefined}>
          <TimeWarning />
          {withPlayer && (floats ? <MiniPlayer /> : <FixedBar />)}
        </div>
      </div>
      <Suspense>{dialog}</Suspense>
      <Night />
    </Dialogs>
  );
}
