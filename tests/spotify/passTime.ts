import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '#electron/services.ts';
import { SECOND } from '#shared/calendar.ts';
import type { FakeClock } from '../support/fakeClock.ts';

/** Moves a fake clock in steps. After each, it waits until no call to Spotify is under way and no item is loading. */
export async function passTime(
  { clock, services }: { clock: FakeClock; services: Services },
  ms: number,
  stepMs = SECOND / 2,
): Promise<void> {
  for (let left = ms; left > 0; left -= stepMs) {
    await clock.advance(Math.min(left, stepMs));
    while (services.spotify.isCalling() || services.playback.status() === 'loading') await sleep(1);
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
