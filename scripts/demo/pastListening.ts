import { createHistory } from '#electron/playback/history.ts';
import { MINUTE } from '#shared/calendar.ts';
import type { Item, Uri } from '#shared/music.ts';
import type { Backstage } from './backstage.ts';
import { diceFor } from './dice.ts';

export const HISTORY_DAYS = 56;

export interface Habits {
  name: string;
  childId: string;
  /** What the gate lets this child hear, best loved first. */
  collections: { uri: Uri; items: Item[] }[];
}

/** After school, with a morning too on Wednesdays and at weekends. */
const sittingHours = (day: Date): number[] => ([0, 3, 6].includes(day.getDay()) ? [9, 16] : [17]);

/**
 * Writes the eight weeks before today through the history and the daily budget, as the meter does, but in one
 * go for each play rather than every five seconds.
 */
export async function listenInThePast({ services, travelTo }: Backstage, habits: Habits): Promise<void> {
  const { name, childId, collections } = habits;
  const { clock, rules } = services;
  const history = createHistory(services);
  const dice = diceFor(name);

  async function sit(from: number, lengthMs: number): Promise<void> {
    for (let at = from; at < from + lengthMs;) {
      const { uri, items } = dice.prefer(collections);
      const first = items.indexOf(dice.prefer(items));
      for (const item of items.slice(first, first + 3)) {
        const finished = dice.below(5) > 0 && at + item.durationMs <= from + lengthMs;
        const heardMs = finished ? item.durationMs : Math.min(Math.round(item.durationMs * 0.4), 2 * MINUTE);
        await travelTo(at);
        const playId = await history.open(childId, item, uri);
        await travelTo((at += heardMs));
        rules.budget.charge(childId, clock.today(), heardMs);
        await rules.budget.save();
        await history.extend(playId, item, heardMs, true);
        if (item.kind === 'episode')
          await history.keepPlace(childId, item.uri, { positionMs: heardMs, finished });
        if (at >= from + lengthMs) break;
      }
    }
  }

  for (let daysAgo = HISTORY_DAYS; daysAgo > 0; daysAgo--) {
    const day = new Date();
    day.setDate(day.getDate() - daysAgo);
    const isDayOff = daysAgo > 1 && daysAgo < HISTORY_DAYS && dice.below(7) === 0;
    for (const hour of isDayOff ? [] : sittingHours(day)) {
      await sit(day.setHours(hour, dice.below(100)), (10 + dice.below(18)) * MINUTE);
    }
  }
}
