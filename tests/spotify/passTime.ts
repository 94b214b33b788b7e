import { subscribe } from 'node:diagnostics_channel';
import { setImmediate as turn, setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#shared/calendar.ts';
import type { FakeClock } from '../support/fakeClock.ts';

const inFlight = new Set<unknown>();
const requestOf = (message: unknown) => (message as { request: unknown }).request;
subscribe('undici:request:create', (message) => inFlight.add(requestOf(message)));
for (const end of ['trailers', 'error'])
  subscribe(`undici:request:${end}`, (message) => inFlight.delete(requestOf(message)));

/** Moves a fake clock in steps. After each, Spotify gives every answer that is due. */
export async function passTime(clock: FakeClock, ms: number, stepMs = SECOND / 2): Promise<void> {
  for (let left = ms; left > 0; left -= stepMs) {
    await clock.advance(Math.min(left, stepMs));
    for (let calm = 0; calm < 4; calm = inFlight.size > 0 ? 0 : calm + 1) await turn();
  }
}

/** A browser lives in real time and needs its lease, so the fake clock keeps pace while it is waited for. */
export async function keepPaceUntil(clock: FakeClock, done: () => boolean | Promise<boolean>): Promise<void> {
  const stepMs = 50;
  for (let waitedMs = 0; !(await done()); waitedMs += stepMs) {
    if (waitedMs > 60 * SECOND) throw new Error(`Waited in vain for ${done.toString()}`);
    await Promise.all([sleep(stepMs), clock.advance(stepMs)]);
  }
}
