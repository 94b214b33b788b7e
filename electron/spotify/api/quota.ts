import { z } from 'zod';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { preference } from '../../household/preference.ts';
import type { Clock } from '../../platform/clock.ts';
import { inBackground, type Log } from '../../platform/log.ts';
import { SpotifyError } from '../failures.ts';
import type { HttpResponse } from '../../platform/http.ts';
import { delay } from '../timeouts.ts';
import type { Cache } from './cache.ts';

/** `pausing` is held back by nothing: a device that is not paused plays on, into Spotify's autoplay. */
export type Spender = 'playing' | 'pausing' | 'parent' | 'child' | 'mirror';

/** Calls a day. Spotify has locked apps out from about 600, so these leave playing most of them. */
export const DAILY_ALLOWANCE: Partial<Record<Spender, number>> = { child: 200, mirror: 100 };
/** A shorter Retry-After is waited out; a longer one fails calls at once. */
const TIMEOUT_MS = 5 * SECOND;

const PLAYER = 'player';

export interface LockOut {
  until: number;
  /** What a parent is told. */
  message: string;
}

export interface Quota {
  /** Resolves when a call to that group may go, and rejects when it may not. By default, the group is the player's. */
  admit: (spender: Spender, group?: string, signal?: AbortSignal) => Promise<void>;
  /** Takes note of a 429. Gives the error to tell if it brings a lock-out, and null if it can be waited out. */
  backOff: (group: string, response: HttpResponse) => AppError | null;
  lockedUntil: () => Promise<number | null>;
  /** The player's if there is one, or else the longest. */
  lockOut: () => Promise<LockOut | null>;
}

/** Spotify locks endpoints by groups, and does not say which. A group guessed too small costs one more refused call. */
export function groupOf(path: string): string {
  return path.replace(/^\/(me\/)?/, '').split('/')[0] ?? '';
}

const lockShape = z.object({ since: z.number(), until: z.number() });
type Lock = z.infer<typeof lockShape>;
type Locks = Record<string, Lock>;

export function createQuota(deps: {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  cache: Cache;
  onLocked: () => void;
}): Quota {
  const { db, clock, log, cache, onLocked } = deps;
  const stored = preference<Locks>(db, 'spotify.lockOuts', z.record(z.string(), lockShape), {});
  /** Stored by versions that did not note the group. It holds back all but playing, which finds out for itself. */
  const ungrouped = preference<Lock | null>(db, 'spotify.lockOut', lockShape.nullable(), null);
  /** They hold even if they cannot be saved. */
  const latest: Locks = {};
  let quietUntil = 0;

  const allLocks = async (): Promise<Locks> => ({ ...(await stored.get()), ...latest });

  // A lock dated in the future was taken while the computer's clock was wrong.
  const holds = (lock: Lock | null | undefined): lock is Lock =>
    Boolean(lock && lock.since - MINUTE <= clock.now() && clock.now() < lock.until);

  function described({ until }: Lock, stopsPlaying: boolean): LockOut {
    const format = {
      weekday: 'long',
      hour: 'numeric',
      minute: '2-digit',
      timeZone: clock.timeZone(),
    } as const;
    const when = new Date(until).toLocaleString('fr-FR', format);
    const message = stopsPlaying
      ? `Spotify a reçu trop de demandes et fait une pause jusqu’à ${when}. La musique de l’ordinateur reste disponible.`
      : `Spotify a reçu trop de demandes et en refuse certaines jusqu’à ${when}. Les titres déjà trouvés et la musique de l’ordinateur restent disponibles.`;
    return { until, message };
  }

  function errorOf(lock: Lock, stopsPlaying: boolean): AppError {
    if (lock.until - lock.since <= MINUTE) return new SpotifyError('rateLimited');
    return new AppError('QUOTA_EXCEEDED', described(lock, stopsPlaying).message, { concerns: 'source' });
  }

  async function lockOut(): Promise<LockOut | null> {
    const locks = await allLocks();
    if (holds(locks[PLAYER])) return described(locks[PLAYER], true);
    const held = [...Object.values(locks), await ungrouped.get()].filter(holds);
    const [longest] = held.toSorted((a, b) => b.until - a.until);
    return longest ? described(longest, false) : null;
  }

  return {
    lockOut,
    lockedUntil: async () => (await lockOut())?.until ?? null,
    async admit(spender, group = PLAYER, signal) {
      if (spender === 'pausing') return;
      while (performance.now() < quietUntil) await delay(quietUntil - performance.now(), signal);
      const isPlaying = spender === 'playing' || group === PLAYER;
      const lock = [(await allLocks())[group], isPlaying ? null : await ungrouped.get()].find(holds);
      if (lock) throw errorOf(lock, isPlaying);
      const allowance = DAILY_ALLOWANCE[spender];
      if (allowance && cache.count(spender) > allowance) throw new SpotifyError('allowanceSpent');
    },
    backOff(group, response) {
      const unstatedMs = response.bytes.includes('QUOTA_EXCEEDED') ? HOUR : SECOND;
      const waitMs = Number(response.header('retry-after')) * SECOND || unstatedMs;
      if (waitMs <= TIMEOUT_MS) {
        quietUntil = Math.max(quietUntil, performance.now() + waitMs);
        return null;
      }
      const lock = { since: clock.now(), until: clock.now() + waitMs };
      latest[group] = lock;
      inBackground(log, 'save the Spotify lock-out', allLocks().then(stored.set).then(onLocked));
      return errorOf(lock, group === PLAYER);
    },
  };
}
