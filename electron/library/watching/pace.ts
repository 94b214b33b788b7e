import { MINUTE, SECOND } from '#shared/calendar.ts';

/** A file that was written to more recently than this is taken to be still on its way. */
export const AT_REST_MS = 2 * SECOND;

/** Changes are reported once they have stopped, or this long after the first when they go on. */
export const REPORT = { afterQuietMs: AT_REST_MS + 200, atMostMs: 5 * SECOND };

const LOOK = { soonestMs: 30 * SECOND, latestMs: 10 * MINUTE, shareOfTime: 0.01 };

/** A network drive takes a watch and then says nothing of what other computers do, so every folder is looked at again. */
export function untilNextLook(lastLookMs: number): number {
  return Math.min(Math.max(lastLookMs / LOOK.shareOfTime, LOOK.soonestMs), LOOK.latestMs);
}
