import { create } from 'zustand';
import type { AppInfo } from '#shared/contract/shell.ts';
import { identityOf, type SessionView, type SignedInChild, type SignedInParent } from '#shared/session.ts';
import { call, onEvent } from './bridge.ts';
import { useErrors } from './errors.ts';
import { queryClient } from './queries.ts';
import { toast } from './toast.ts';

/** A mirror of what main says, for choosing screens. It grants nothing. `app` is null until main has answered. */
export const useSession = create<SessionView & { app: AppInfo | null }>(() => ({
  app: null,
  who: { role: 'nobody' },
  locked: false,
  background: false,
  visiting: false,
  waitingChild: null,
  hasParents: false,
  hasChildren: false,
  expired: null,
}));

function adopt(view: SessionView): void {
  const { who: before, app } = useSession.getState();
  if (identityOf(view.who) !== identityOf(before)) {
    // Nothing that one listener was shown may be left for the next.
    if (app) queryClient.removeQueries();
    useErrors.setState({ errors: [], forChild: view.who.role === 'child' });
    if (before.role !== 'nobody') toast.clear();
  }
  useSession.setState(view);
}

export async function followSession(): Promise<() => void> {
  const stop = onEvent('session.changed', adopt);
  const [app] = await Promise.all([call('app.info'), call('session.get').then(adopt)]);
  useSession.setState({ app });
  return stop;
}

/** Null only for the instant between a sign-out and the guard's redirect. */
export function useParent(): SignedInParent | null {
  return useSession(({ who }) => (who.role === 'parent' ? who : null));
}

export function useChild(): SignedInChild | null {
  return useSession(({ who }) => (who.role === 'child' ? who : null));
}

/** The lock is stored, even if a parent is visiting or the window is in the background. */
export function useInKiosk(): boolean {
  return useSession(({ locked, visiting, background }) => locked || visiting || background);
}
