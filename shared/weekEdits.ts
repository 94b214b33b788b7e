import { DAY, HOUR, MINUTE } from './calendar.ts';
import { ALL_DAY, inOrder, type Moment, MOST_MOMENTS, spanOf, timesOf } from './moments.ts';

/** Dragging and the arrow keys move by this much. Typing can be finer. */
export const STEP_MS = 15 * MINUTE;

export type Grip = 'start' | 'end' | 'whole';

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const snap = (ms: number): number => Math.round(ms / STEP_MS) * STEP_MS;

/** The day with one moment moved or stretched, as far as its neighbours and midnight let it. */
export function withShift(day: Moment[], index: number, grip: Grip, byMs: number): Moment[] {
  const [before, moment, after] = [day[index - 1], day[index], day[index + 1]];
  if (!moment) return day;
  const { opensMs, closesMs } = spanOf(moment);
  const [floorMs, ceilingMs] = [before ? spanOf(before).closesMs : 0, after ? spanOf(after).opensMs : DAY];
  const lengthMs = closesMs - opensMs;
  const keptMs = grip === 'whole' ? lengthMs : Math.min(lengthMs, STEP_MS);
  if (grip === 'end') {
    const closingMs = clamp(snap(closesMs + byMs), opensMs + keptMs, ceilingMs);
    return day.with(index, { ...moment, ...timesOf(opensMs, closingMs) });
  }
  const openingMs = clamp(snap(opensMs + byMs), floorMs, (grip === 'whole' ? ceilingMs : closesMs) - keptMs);
  return day.with(index, {
    ...moment,
    ...timesOf(openingMs, grip === 'whole' ? openingMs + lengthMs : closesMs),
  });
}

/** A moment of up to an hour in the free time nearest to `atMs`, or null when the day has no room. */
export function newMomentIn(day: Moment[], atMs: number): Moment | null {
  if (day.length >= MOST_MOMENTS) return null;
  const spans = inOrder(day).map(spanOf);
  const [nearest] = [0, ...spans.map(({ closesMs }) => closesMs)]
    .map((fromMs, index) => ({ fromMs, toMs: spans[index]?.opensMs ?? DAY }))
    .filter(({ fromMs, toMs }) => toMs - fromMs >= STEP_MS)
    .map(({ fromMs, toMs }) => ({ opensMs: clamp(snap(atMs), fromMs, toMs - HOUR), toMs }))
    .toSorted((a, b) => Math.abs(a.opensMs - atMs) - Math.abs(b.opensMs - atMs));
  if (!nearest) return null;
  return {
    ...ALL_DAY,
    name: 'Écoute',
    ...timesOf(nearest.opensMs, Math.min(nearest.opensMs + HOUR, nearest.toMs)),
  };
}
