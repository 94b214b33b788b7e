import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { flag } from '../db/tables/columns.ts';
import type { Clock } from '../platform/clock.ts';
import { toFailure } from '../platform/failures.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import type { Paths } from '../platform/paths.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import { cherishedAmong, recordsOf, saveRecords } from './records.ts';
import { type Feed, feedFilesIn } from './feedFiles.ts';
import { merge, type Reading, withKept } from './merge.ts';
import { type Show, showFrom, type ShowRow } from './show.ts';
import { episodeUri, showIdFor, showIdIn } from './uris.ts';

const TRIALS_KEPT = 5;

/** The household's shows. Each is read from disk when first asked for, and then stays in memory. */
export interface Shows {
  /** The subscriptions, oldest first. */
  all: () => Promise<Show[]>;
  rows: () => Promise<ShowRow[]>;
  /** By its URI or an episode's: a subscription, or a show on trial. */
  find: (uri: Uri) => Promise<Show | undefined>;
  /** Throws unless it is a subscription. */
  subscribed: (uri: Uri) => Promise<Show>;
  /** Lets a parent hear a show for a while, without storing it. */
  putOnTrial: (url: string, reading: Reading) => Show;
  add: (url: string, reading: Reading) => Promise<Show>;
  update: (uri: Uri, reading: Reading) => Promise<void>;
  /** Changes what is known of a feed, but for its episodes. */
  amend: (uri: Uri, changes: Partial<Omit<Feed, 'episodes'>>, row?: Partial<ShowRow>) => Promise<void>;
  review: (uri: Uri, episodes: Uri[], approved: boolean) => Promise<void>;
  remove: (uri: Uri) => Promise<void>;
  /** With the show as it now is, or null for one that is gone. */
  changed: Subscribable<Show | null>;
}

export const addressOf = ({ permanent }: Pick<Reading, 'permanent'>): Pick<ShowRow, 'url' | 'local'> => ({
  url: permanent.url,
  local: flag(permanent.local),
});

export function createShows({ db, clock, paths }: { db: FamilyDb; clock: Clock; paths: Paths }): Shows {
  const files = feedFilesIn(paths);
  const loaded = new Map<string, Show>();
  const trials = new Map<string, Show>();
  const changed = createSignal<Show | null>();
  const inTurn = pLimit(1);

  const rows: Shows['rows'] = () => db.selectFrom('podcastShows').selectAll().orderBy('createdAt').execute();

  async function load(id: string, feed?: Feed): Promise<Show | undefined> {
    const row = await db.selectFrom('podcastShows').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    await yieldToEventLoop();
    const show = showFrom(row, feed ?? (await files.read(id)), await recordsOf(db, id));
    loaded.set(id, show);
    return show;
  }

  const stored = async (id: string): Promise<Show | undefined> =>
    loaded.get(id) ?? inTurn(() => loaded.get(id) ?? load(id));

  function required(show: Show | undefined): Show {
    if (show) return show;
    throw new AppError('NOT_FOUND', 'Ce podcast n’est plus dans vos abonnements.');
  }

  /** Changes come one at a time, each from the show as the last one left it. */
  function change(uri: Uri, write: (show: Show) => Promise<Feed>): Promise<void> {
    const id = showIdIn(uri);
    return inTurn(async () => {
      await keep(id, await write(required(loaded.get(id) ?? (await load(id)))));
    });
  }

  /** A feed that cannot be written still serves until the app closes, and says why. */
  async function keep(id: string, feed: Feed): Promise<Show> {
    const failure = await files.write(id, feed).then(
      () => feed.failure,
      (error: unknown) => ({ message: toFailure(error).message, at: clock.now(), count: 1, offline: false }),
    );
    const show = required(await load(id, { ...feed, failure }));
    changed.emit(show);
    return show;
  }

  async function record(row: ShowRow, reading: Reading): Promise<Feed> {
    const { feed, changed: records } = merge(row, reading, await recordsOf(db, row.id), clock.now());
    await yieldToEventLoop();
    const news = { ...addressOf(reading), title: reading.listing.title };
    await db.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('podcastShows')
        .values({ ...row, ...news })
        .onConflict((conflict) => conflict.doUpdateSet(news))
        .execute();
      await saveRecords(transaction, records);
    });
    return feed;
  }

  const newRow = (url: string, reading: Reading): ShowRow => ({
    id: showIdFor(url),
    ...addressOf(reading),
    title: reading.listing.title,
    reviewed: 0,
    createdAt: clock.now(),
  });

  return {
    rows,
    async all() {
      const shows = [];
      for (const { id } of await rows()) shows.push(await stored(id));
      return shows.filter((show) => show !== undefined);
    },
    find: async (uri) => (await stored(showIdIn(uri))) ?? trials.get(showIdIn(uri)),
    subscribed: async (uri) => required(await stored(showIdIn(uri))),
    putOnTrial(url, reading) {
      const row = newRow(url, reading);
      const { feed, changed: records } = merge(row, reading, [], clock.now());
      const show = showFrom(row, feed, records);
      trials.delete(row.id);
      trials.set(row.id, show);
      for (const oldest of [...trials.keys()].slice(0, -TRIALS_KEPT)) trials.delete(oldest);
      return show;
    },
    add: (url, reading) =>
      inTurn(async () => {
        const row = newRow(url, reading);
        // Two addresses may lead to one feed.
        const twin = (await rows()).find((other) => other.id === row.id || other.url === row.url);
        if (twin) return required(loaded.get(twin.id) ?? (await load(twin.id)));
        trials.delete(row.id);
        return keep(row.id, await record(row, reading));
      }),
    update: (uri, reading) =>
      change(uri, async ({ feed: before, episodes: _episodes, uri: _uri, ...row }) => {
        const feed = await record(row, reading);
        const uriOf = (id: string): Uri => episodeUri(row.id, id);
        const cherished = await cherishedAmong(
          db,
          before.episodes.map(({ id }) => uriOf(id)),
        );
        // A page that could not be read says nothing of what the publisher has dropped.
        const isKept = (id: string): boolean => feed.failure !== null || cherished.has(uriOf(id));
        return {
          ...feed,
          episodes: withKept(feed.episodes, before.episodes, isKept),
          failure: feed.failure && { ...feed.failure, count: (before.failure?.count ?? 0) + 1 },
        };
      }),
    amend: (uri, changes, row) =>
      change(uri, async ({ id, feed }) => {
        if (row) await db.updateTable('podcastShows').set(row).where('id', '=', id).execute();
        return { ...feed, ...changes };
      }),
    review: (uri, uris, approved) =>
      change(uri, async ({ id, feed, episodes }) => {
        await db
          .updateTable('podcastEpisodes')
          .set(approved ? { held: null, arrivedAt: clock.now() } : { held: 'declined' })
          .where('showId', '=', id)
          .where('held', 'is not', null)
          .where('id', 'in', anyOf(uris.flatMap((episode) => episodes.get(episode)?.id ?? [])))
          .execute();
        return feed;
      }),
    remove: (uri) =>
      inTurn(async () => {
        const id = showIdIn(uri);
        await db.deleteFrom('podcastShows').where('id', '=', id).execute();
        loaded.delete(id);
        changed.emit(null);
        await files.remove(id);
      }),
    changed,
  };
}
