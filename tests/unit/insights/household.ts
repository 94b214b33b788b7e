import { createHistory } from '#electron/playback/history.ts';
import { MINUTE } from '#shared/calendar.ts';
import type { Item } from '#shared/music.ts';
import { track } from '#tests/support/fakeSource.ts';
import { addChild, type Child, signUpParent } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

export const CROCODILE = track('Le Crocodile', { artists: ['Les Lutins'] });
export const DUET = track('Duo', { artists: ['Les Lutins', 'Zoé Zéphyr'] });
export const STORY = track('Le Loup', { kind: 'episode', artists: ['Radio Contes'], album: 'Contes' });

/** A signed-in parent and two children, on Wednesday 13 January 2027 at 10:00 in Paris. */
export async function household(more: Item[] = []) {
  const app = await startApp({ music: [CROCODILE, DUET, STORY, ...more] });
  const parent = await signUpParent(app.call);
  const lea = await addChild(app.call);
  await app.clock.advance(1);
  const hugo = await addChild(app.call, { name: 'Hugo', pin: '5678' });

  /** Writes what the meter would have for a play at that time of a Paris winter. */
  async function played({ childId }: Child, item: Item, when: string, minutes: number) {
    const { services } = app;
    const history = createHistory({
      ...services,
      clock: { ...services.clock, now: () => Date.parse(`${when}+01:00`) },
    });
    const playId = await history.open(childId, item, null);
    await history.extend(playId, item, MINUTE / 2, false);
    await history.extend(playId, item, (minutes - 0.5) * MINUTE, true);
    services.rules.budget.charge(childId, when.slice(0, 10), minutes * MINUTE);
    await services.rules.budget.save();
  }

  return { app, parent, lea, hugo, played };
}
