import { lazy, type ReactNode, Suspense } from 'react';
import { Outlet } from 'react-router-dom';
import { Loading } from '../ui/Loading.tsx';
import { nextFrame } from './nextFrame.ts';
import classes from './Root.module.css';
import { useSession } from '../core/session.ts';

const Overlays = lazy(async () => {
  await nextFrame();
  return { default: (await import('./Overlays.tsx')).Overlays };
});
const Rescue = lazy(async () => ({ default: (await import('../rescue/Rescue.tsx')).Rescue }));

export function Root(): ReactNode {
  const app = useSession((session) => session.app);
  if (!app) return <Loading />;
  return (
    <>
      {app.rescue ? (
        <Suspense>
          <Rescue />
        </Suspense>
      ) : (
        <Outlet />
      )}
      {app.demo && <div className={classes.demo}>Démo</div>}
      <Suspense>
        <Overlays />
      </Suspense>
    </>
  );
}
