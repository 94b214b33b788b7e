import pLimit from 'p-limit';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { hasCode } from '#shared/errors.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Timers } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import type { SpotifyConnection } from '../connection.ts';
import { isBecause } from '../failures.ts';
import { createCopy, type Mirror, removeCopy, updateCopy } from './copy.ts';

/** `gather` lets a run of edits leave as one. */
export const MIRROR_DELAY_MS = { gather: 10 * SECOND, firstRetry: 5 * MINUTE, lastRetry: 2 * HOUR } as const;

/** Keeps a private Spotify playlist like each shared one. The local playlist is the truth, and never waits for this. */
export interface Mirroring {
  syncSoon: () => void;
  /** Has the next pass make sure of this parent's copies: they may have connected another account. */
  doubt: (parentId: string) => Promise<void>;
  spotifyIds: () => Promise<string[]>;
  close: () => void;
}

type Deps = Pick<SpotifyConnection, 'api' | 'logins'> & { db: FamilyDb; clock: Timers; log: Log };

export function createMirroring(deps: Deps): Mirroring {
  const { db, clock, log, logins } = deps;
  const inTurn = pLimit(1);
  const allMirrors = db.selectFrom('spotifyMirrors').selectAll();
  let cancel: Unsubscribe = () => {};
  let retryMs: number = MIRROR_DELAY_MS.firstRetry;
  let closed = false;

  async function connectedParents(): Promise<string[]> {
    const known = await db.selectFrom('spotifyLogins').select('parentId').orderBy('consentedAt').execute();
    const connected = await Promise.all(known.map(({ parentId }) => logins.isConnected(parentId)));
    return known.filter((_, index) => connected[index]).map(({ parentId }) => parentId);
  }

  async function sync(
    id: string,
    title: string,
    parentId: string,
    mirror: Mirror | undefined,
  ): Promise<void> {
    const items = await db
      .selectFrom('playlistItems')
      .select('uri')
      .where('playlistId', '=', id)
      .where('uri', 'like', 'spotify:%')
      .orderBy('sortOrder')
      .execute();
    const original = { id, title, uris: items.map(({ uri }) => uri) };
    await updateCopy(deps, mirror ?? (await createCopy(deps, parentId, original)), original);
  }

  async function dueWork(): Promise<(() => Promise<void>)[]> {
    const parents = await connectedParents();
    const [firstParent] = parents;
    if (!firstParent) return [];
    const mirrors = new Map((await allMirrors.execute()).map((mirror) => [mirror.playlistId, mirror]));
    const shared = await db
      .selectFrom('playlists')
      .select(['id', 'title'])
      .where('ownerChildId', 'is', null)
      .where('deletedAt', 'is', null)
      .execute();
    const inReach = (mirror?: Mirror): boolean => !mirror || parents.includes(mirror.parentId);
    const orphans = [...mirrors.values()].filter(
      ({ playlistId }) => !shared.some(({ id }) => id === playlistId),
    );
    return [
      ...orphans.filter(inReach).map((mirror) => () => removeCopy(deps, mirror)),
      ...shared
        .filter(({ id }) => inReach(mirrors.get(id)))
        .map(
          ({ id, title }) =>
            () =>
              sync(id, title, firstParent, mirrors.get(id)),
        ),
    ];
  }

  async function pass(): Promise<void> {
    let refusal: unknown;
    for (const work of await dueWork()) {
      if (closed) return;
      try {
        await work();
      } catch (error) {
        // One playlist that Spotify refuses must not hold up the others; an outage would fail them all.
        if (!hasCode(error, 'SPOTIFY_REFUSED', 'NOT_FOUND')) throw error;
        // Only a new consent lifts a missing scope, and it brings a pass of its own.
        if (!isBecause(error, 'missingScope')) refusal = error;
      }
      await yieldToEventLoop();
    }
    if (refusal) throw refusal;
    retryMs = MIRROR_DELAY_MS.firstRetry;
  }

  function retryLater(error: unknown): void {
    log.warn('Could not mirror the playlists to Spotify', String(error));
    schedule(retryMs);
    retryMs = Math.min(2 * retryMs, MIRROR_DELAY_MS.lastRetry);
  }

  function schedule(ms: number): void {
    cancel();
    if (!closed) cancel = clock.after(ms, () => void inTurn(pass).catch(retryLater));
  }

  return {
    syncSoon: () => schedule(MIRROR_DELAY_MS.gather),
    async doubt(parentId) {
      await db
        .updateTable('spotifyMirrors')
        .set({ sentTitle: null })
        .where('parentId', '=', parentId)
        .execute();
    },
    spotifyIds: async () => (await allMirrors.execute()).map(({ spotifyId }) => spotifyId),
    close() {
      closed = true;
      cancel();
    },
  };
}
