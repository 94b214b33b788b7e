import { DAY, HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { AppError, hasCode } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import type { Clock } from '../platform/clock.ts';
import type { Power } from '../platform/desktop.ts';
import { toFailure } from '../platform/failures.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { DownloadFeed } from './feed/download.ts';
import type { Feed } from './feedFiles.ts';
import { addressOf, type Shows } from './shows.ts';

const FIRST_LOOK_MS = 5 * SECOND;
const LOOK_EVERY_MS = 5 * MINUTE;
const FIRST_RETRY_MS = 15 * MINUTE;
/** Some servers answer "not modified" for ever. */
const TRUST_304_MS = 7 * DAY;

export interface Refresher {
  /** Reads a feed again, and fails as that does. With `whole`, the publisher may not answer "not modified". */
  refresh: (uri: Uri, options?: { whole?: boolean }) => Promise<void>;
  /** Reads, one at a time, the feeds whose time has come. */
  refreshDue: () => Promise<void>;
  start: () => void;
  close: () => void;
}

interface Deps {
  shows: Shows;
  download: DownloadFeed;
  clock: Clock;
  power: Power;
  log: Log;
  /** Told whether each request got an answer. */
  noteNetwork: (answered: boolean) => void;
}

/** Daily. Each failure doubles the wait, up to a day, or to an hour while nothing answers at all. */
export function isDue({ refreshedAt, failure }: Feed, now: number): boolean {
  const since = now - (failure?.at ?? refreshedAt);
  const wait = failure
    ? Math.min(FIRST_RETRY_MS * 2 ** (failure.count - 1), failure.offline ? HOUR : DAY)
    : DAY;
  // The clock may have been put back.
  return since >= wait || since < 0;
}

export function createRefresher({ shows, download, clock, power, log, noteNetwork }: Deps): Refresher {
  const latest = new Map<Uri, Promise<void>>();
  let round: Promise<void> | undefined;
  let subscriptions: Unsubscribe[] = [];
  let closed = false;

  async function read(uri: Uri, whole: boolean): Promise<void> {
    const { url, local, feed } = await shows.subscribed(uri);
    const isTrusted = !whole && !feed.failure && Math.abs(clock.now() - feed.readAt) < TRUST_304_MS;
    try {
      const answer = await download({
        url,
        mayBeLocal: local === 1,
        headers: isTrusted ? feed.validators : {},
      });
      noteNetwork(true);
      const { listing } = answer;
      if (listing) await shows.update(uri, { ...answer, listing });
      else await shows.amend(uri, { refreshedAt: clock.now(), failure: null }, addressOf(answer));
    } catch (error) {
      if (closed) throw error;
      if (!(error instanceof AppError)) log.error('Could not refresh a podcast', error);
      const count = (feed.failure?.count ?? 0) + 1;
      const { message } = toFailure(error);
      const offline = hasCode(error, 'NETWORK');
      if (offline) noteNetwork(false);
      await shows.amend(uri, { failure: { message, at: clock.now(), count, offline } });
      throw error;
    }
  }

  function refresh(uri: Uri, { whole = false } = {}): Promise<void> {
    const next = (): Promise<void> => read(uri, whole);
    const reading = (latest.get(uri) ?? Promise.resolve()).then(next, next);
    latest.set(uri, reading);
    return reading;
  }

  async function readDue(): Promise<void> {
    for (const { uri, feed } of await shows.all()) {
      // Its failure is kept with the show, for the parent.
      if (!closed && isDue(feed, clock.now())) await refresh(uri).catch(() => undefined);
    }
  }

  const refreshDue = (): Promise<void> => (round ??= readDue().finally(() => (round = undefined)));

  return {
    refresh,
    refreshDue,
    start() {
      const look = (): void => inBackground(log, 'refresh the podcasts', refreshDue());
      subscriptions = [
        clock.after(FIRST_LOOK_MS, look),
        clock.every(LOOK_EVERY_MS, look),
        power.subscribe((event) => event === 'wake' && look()),
      ];
    },
    close() {
      closed = true;
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
