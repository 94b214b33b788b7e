import { useEffect, useEffectEvent } from 'react';
import { createPath, type Location, useLocation, useNavigate } from 'react-router-dom';
import { useSession } from '../../core/session.ts';

/** The child's last screen, for as long as they are signed in or waiting. */
let last: Location<unknown> | null = null;

useSession.subscribe((...views) => {
  const [now, before] = views.map(({ who, waitingChild }) =>
    who.role === 'child' ? who.childId : waitingChild?.childId,
  );
  if (now !== before) last = null;
});

/** After a parent's visit, the kiosk opens on the screen that it showed before. */
export function useScreenMemory(): void {
  const location = useLocation();
  const navigate = useNavigate();
  const comeBack = useEffectEvent(() => {
    // Pushed on top of the home screen, where « Retour » then leads.
    if (last && last.pathname !== location.pathname) void navigate(createPath(last), { state: last.state });
  });
  useEffect(() => comeBack(), []);
  useEffect(() => void (last = location), [location]);
}
