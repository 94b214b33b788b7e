import { ALL_DAY, type Moment } from '#shared/moments.ts';
import type { Entry } from '#shared/music.ts';
import { DEFAULT_RULES, type Rules } from '#shared/rules.ts';
import type { SignedInParent } from '#shared/session.ts';
import { fakeClock } from './fakeClock.ts';
import { addChild, signInChild, signUpParent, unlockToParentSpace } from './people.ts';
import { startApp } from './services.ts';

/** A parent and two children under these rules, with Léa in the kiosk. */
export async function startFamily(music: Entry[], rules: Partial<Rules> = {}, at?: string) {
  const app = await startApp({ music, clock: fakeClock(at) });
  const parent = await signUpParent(app.call);
  const lea = await addChild(app.call);
  const hugo = await addChild(app.call, { name: 'Hugo', pin: '5678' });
  await app.call('rules.setDefaults', { ...DEFAULT_RULES, ...rules });
  // No screen changes a rule under a listening child, so a test calls the handlers itself, as this parent.
  const absentParent = app.services.accounts.who() as SignedInParent;
  await signInChild(app.call, lea);

  /** Goes to the parent space, then comes back as Léa. */
  async function asParent<T>(work: () => Promise<T>): Promise<T> {
    await unlockToParentSpace(app.call);
    const result = await work();
    await signInChild(app.call, lea);
    return result;
  }

  return { app, parent, absentParent, lea, hugo, asParent };
}

export const between = (start: string, end: string) => [{ enabled: true, start, end }];

export const moment = (name: string, start: string, end: string, more: Partial<Moment> = {}): Moment => ({
  ...ALL_DAY,
  name,
  start,
  end,
  ...more,
});
