import { z } from 'zod';
import { DAY, HOUR, localTime, MINUTE, SECOND } from '#shared/calendar.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock, SystemClock } from '../platform/clock.ts';
import type { Power } from '../platform/desktop.ts';
import { inBackground, type Log } from '../platform/log.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import { preference } from './preference.ts';

const TOLERATED_JUMP_MS = 5 * MINUTE;
const CHECK_EVERY_MS = 2 * SECOND;
/** A sleep that is announced and never happens must not leave the clock unguarded. */
const CHECKS_UNTIL_ASLEEP = 30;

/** The preference that holds the last reading, whether or not it was in doubt. */
export const CLOCK_READING_KEY = 'clockDoubt';

const readingSchema = z.object({
  /** Trusted time, and the zone in which to read it. */
  at: z.number(),
  timeZone: z.string(),
  /** The computer's lead over trusted time, while it is being ignored; otherwise zero. */
  skewMs: z.number(),
  /** The clock was put back while the app was closed or asleep, so trusted time is late by however long that lasted. */
  late: z.boolean().default(false),
});
type Reading = z.infer<typeof readingSchema>;

export interface TrustedClock extends Clock {
  system: SystemClock;
  doubtChanged: Subscribable<boolean>;
  /** A parent says that the computer's time is the right one. */
  accept: () => Promise<void>;
  close: () => Promise<void>;
}

/**
 * Late trusted time never meets a clock that is put right. That one lands a little ahead of it, or anywhere ahead
 * if it had been wrong by days, as after a flat battery.
 */
function isPutRight({ late, skewMs, at }: Reading, wall: number): boolean {
  return late && wall >= at - TOLERATED_JUMP_MS && (wall < at + HOUR || skewMs < -DAY);
}

/** Where trusted time goes on from, after a while in which nobody watched the clock. It never goes back. */
function resume(last: Reading, wall: number): Reading {
  // If still ignoring the jump would send time backwards, it has been undone.
  const undone = wall - last.skewMs < last.at - TOLERATED_JUMP_MS || isPutRight(last, wall);
  const told = undone ? wall : wall - last.skewMs;
  const at = Math.max(told, last.at);
  const late = told < last.at - TOLERATED_JUMP_MS || (last.late && !undone);
  return { at, timeZone: last.timeZone, skewMs: ignored(wall - at), late };
}

function ignored(skewMs: number): number {
  return Math.abs(skewMs) > TOLERATED_JUMP_MS ? skewMs : 0;
}

/** Hours close on the minute, so a reading for each minute is enough to keep them closed after a kill. */
function isWorthSaving(reading: Reading, saved: Reading | null): boolean {
  return (
    saved === null ||
    Math.floor(reading.at / MINUTE) !== Math.floor(saved.at / MINUTE) ||
    Math.abs(reading.skewMs - saved.skewMs) >= MINUTE
  );
}

/** The wall clock at an anchor, taken at start and on waking, plus monotonic time since. */
export async function createTrustedClock(deps: {
  db: FamilyDb;
  system: SystemClock;
  power: Power;
  log: Log;
}): Promise<TrustedClock> {
  const { db, system, power, log } = deps;
  const stored = preference(db, CLOCK_READING_KEY, readingSchema.nullable(), null);
  const doubtChanged = createSignal<boolean>();
  const computers = (): Reading => ({
    at: system.wall(),
    timeZone: system.timeZone(),
    skewMs: 0,
    late: false,
  });
  let saved = await stored.get();
  let reading = saved ?? computers();
  let inDoubt = reading.skewMs !== 0;
  let origin = 0;
  let fallingAsleep = 0;

  const now = (): number => Math.round(origin + system.monotonic());

  function anchor(next: Reading): void {
    reading = next;
    origin = next.at - system.monotonic();
  }

  function wake(): void {
    anchor(resume({ ...reading, at: now() }, system.wall()));
  }

  function check(): void {
    // The first timer after a sleep can run before the system says that it woke.
    if (fallingAsleep > 0) {
      fallingAsleep -= 1;
      wake();
    } else if (isPutRight({ ...reading, at: now() }, system.wall())) wake();

    const at = now();
    const zone = system.timeZone();
    const { timeZone } = reading;
    const zoneMoved =
      zone !== timeZone && JSON.stringify(localTime(at, zone)) !== JSON.stringify(localTime(at, timeZone));
    const skewMs = ignored(system.wall() - at);
    reading = { at, timeZone, skewMs, late: reading.late && skewMs < 0 };
    if (isWorthSaving(reading, saved)) inBackground(log, 'remember the time', stored.set((saved = reading)));

    if (inDoubt === (zoneMoved || skewMs !== 0)) return;
    inDoubt = !inDoubt;
    doubtChanged.emit(inDoubt);
  }

  anchor(resume(reading, system.wall()));
  const stopChecking = system.every(CHECK_EVERY_MS, check);
  const stopListening = power.subscribe((event) => {
    if (event === 'sleep') {
      check();
      fallingAsleep = CHECKS_UNTIL_ASLEEP;
    } else if (event === 'wake') {
      fallingAsleep = 0;
      wake();
    }
  });

  return {
    system,
    monotonic: system.monotonic,
    after: system.after,
    every: system.every,
    now,
    timeZone: () => reading.timeZone,
    local: (instant = now()) => localTime(instant, reading.timeZone),
    today: () => localTime(now(), reading.timeZone).date,
    inDoubt() {
      check();
      return inDoubt;
    },
    doubtChanged,
    async accept() {
      const accepted = computers();
      await stored.set(accepted);
      saved = accepted;
      anchor(computers());
      inDoubt = false;
      doubtChanged.emit(false);
    },
    async close() {
      stopChecking();
      stopListening();
      check();
      await stored.set(reading);
    },
  };
}
