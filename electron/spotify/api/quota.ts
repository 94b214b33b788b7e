import { z } from 'zod';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { preference } from '../../household/preference.ts';
import type { Clock } from '../../platform/clock.ts';
import { inBackground, type Log } from '../../platform/log.ts';
import { SpotifyError } from '../failures.ts';
import type { HttpResponse } from '../../platform/http.ts';
import { delay } from '../patience.ts';
import type { Cache } from './cache.ts';

export type Spender = 'playing' | 'parent' | 'child' | 'mirror';

/** Calls a day. Spotify has locked apps out from about 600, so these leave playing most of them. */
export const DAILY_ALLOWANCE: Partial<Record<Spender, number>> = { child: 200, mirror: 100 };
/** A shorter Retry-After is waited out; a longer one fails calls at once. */
const PATIENCE_MS = 5 * SECOND;

export interface Quota {
  /** Resolves when a call may go, and rejects when it may not. */
  admit: (spender: Spender, signal?: AbortSignal) => Promise<void>;
  /** Takes note of a 429. */
  backOff: (response: HttpResponse) => void;
  lockedUntil: () => Promise<number | null>;
}

const lockShape = z.object({ since: z.number(), until: z.number() }).nullable();
type Lock = z.infer<typeof lockShape>;

export function lockOutMessage(clock: Clock, until: number): string {
  const format = { weekday: 'long', hour: 'numeric', minute: '2-digit', timeZone: clock.timeZone() } as const;
  const when = new Date(until).toLocaleString('fr-FR', format);
  return `Spotify a reçu trop de demandes et fait une pause jusqu’à ${when}. La musique de l’ordinateur reste disponible.`;
}

export function createQuota(deps: {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  cache: Cache;
  onLocked: () => void;
}): Quota {
  const { db, clock, log, cache, onLocked } = deps;
  const stored = preference<Lock>(db, 'spotify.lockOut', lockShape, null);
  let latest: Lock = null;
  let quietUntil = 0;

  async function activeLock(): Promise<Lock> {
    const lock = latest ?? (await stored.get());
    // A lock dated in the future was taken while the computer's clock was wrong.
    return lock && lock.since - MINUTE <= clock.now() && clock.now() < lock.until ? lock : null;
  }

  return {
    lockedUntil: async () => (await activeLock())?.until ?? null,
    async admit(spender, signal) {
      while (performance.now() < quietUntil) await delay(quietUntil - performance.now(), signal);
      const lock = await activeLock();
      if (lock && lock.until - lock.since <= MINUTE) throw new SpotifyError('rateLimited');
      if (lock) throw new AppError('QUOTA_EXCEEDED', lockOutMessage(clock, lock.until));
      const allowance = DAILY_ALLOWANCE[spender];
      if (allowance && cache.count(spender) > allowance) throw new SpotifyError('allowanceSpent');
    },
    backOff(response) {
      const unstatedMs = response.bytes.includes('QUOTA_EXCEEDED') ? HOUR : SECOND;
      const waitMs = Number(response.header('retry-after')) * SECOND || unstatedMs;
      if (waitMs <= PATIENCE_MS) {
        quietUntil = Math.max(quietUntil, performance.now() + waitMs);
        return;
      }
      latest = { since: clock.now(), until: clock.now() + waitMs };
      inBackground(log, 'save the Spotify lock-out', stored.set(latest).then(onLocked));
    },
  };
}
