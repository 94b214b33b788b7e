import { create } from 'zustand';
import { identityOf } from '#shared/session.ts';
import { useSession } from './session.ts';

/** Whether every screen is dark. It outlasts the child's session, so that its end lights no bedroom. */
export const useNight = create<{ dark: boolean }>(() => ({ dark: false }));

useSession.subscribe(({ who }, before) => {
  // A child's own screens decide, once they know the time of day.
  if (who.role === 'parent' && identityOf(who) !== identityOf(before.who)) useNight.setState({ dark: false });
});
