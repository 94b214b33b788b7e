import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { podcastAudioCalls } from '#shared/contract/podcastAudio.ts';
import { hasCode } from '#shared/errors.ts';
import type { Item, Uri } from '#shared/music.ts';
import type { AudioRequest, OpenedAudio } from '../../catalogue/source.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Notices } from '../../household/notices.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Publish } from '../../platform/handlers.ts';
import { inBackground, type Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import { createCopies } from './copies.ts';
import type { RequestAudio } from './download.ts';
import type { EpisodeFile } from './episodeFile.ts';
import { isBecause } from './failures.ts';
import { anyHostAnswers } from './network.ts';
import { type ChildShow, ranksOf, readListening } from './priorities.ts';
import { createRoom, sizeOf } from './room.ts';
import { createSetbacks } from './setbacks.ts';
import { createTransfers } from './transfers.ts';

/** Changes come in bursts, and the next episode of a queue should have the line first. */
export const SETTLE_MS = 2 * SECOND;

export interface EpisodeAudio extends Required<Feature<typeof podcastAudioCalls>> {
  /** Await it before `stateOf`, `has` or `bytesOf`. The first call reads the folder. */
  ready: () => Promise<void>;
  openAudio: (uri: Uri, request: AudioRequest) => Promise<OpenedAudio | null>;
  /** To spread over an episode. A copy knows its real length, adverts included. */
  stateOf: (uri: Uri) => Pick<Item, 'available' | 'whyUnavailable'> & { durationMs?: number };
  has: (uri: Uri) => boolean;
  bytesOf: (showUri: Uri) => number;
  /** Why the show's last download failed. */
  problemOf: (showUri: Uri) => string | null;
  forgetShow: (showUri: Uri) => Promise<void>;
  /** The shows, or who has them, have changed. Does nothing before `start`. */
  fetchAhead: () => void;
  /** Whether a request made elsewhere got an answer. */
  noteNetwork: (answered: boolean) => void;
}

interface Deps<Episode> {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  paths: Paths;
  publish: Publish;
  notices: Pick<Notices, 'derive'>;
  request: RequestAudio<Episode>;
  episodes: {
    find: (uri: Uri) => Promise<Episode | null>;
    ofChildren: () => Promise<ChildShow<Episode>[]>;
  };
  /** Given by tests, which cannot fill a disk. */
  freeBytes?: () => Promise<number>;
}

/** The sound of podcasts: played from copies on disk, fetched when asked for and ahead of time. */
export function createEpisodeAudio<Episode extends EpisodeFile>(deps: Deps<Episode>): EpisodeAudio {
  const { db, clock, log, paths, publish, notices, request, episodes } = deps;
  const copies = createCopies(paths, log);
  const setbacks = createSetbacks(clock);
  const closing = new AbortController();
  /** As last read. Reading them vets every episode, so it waits for a change. */
  let shows: ChildShow<Episode>[] | null = null;
  let showsChanged = true;
  let offline = false;
  let inDoubt = false;
  let networkKnownAt = -Infinity;
  let diskFull = false;
  let working: Promise<void> | null = null;
  let stopTicking: Unsubscribe | null = null;
  let stopWaiting: Unsubscribe = () => {};

  const announce = (): void => publish('stale', ['podcastAudio.', 'podcasts.list', 'music.open']);
  const ranks = async (): Promise<Map<Uri, number>> =>
    ranksOf(shows ?? (await episodes.ofChildren()), await readListening(db));
  const room = createRoom({
    db,
    copies,
    ranks,
    freeBytes: deps.freeBytes ?? copies.freeBytes,
    onDropped: announce,
  });
  const transfers = createTransfers({ clock, request, copies, room, onEnd });

  const missing = (): Episode[] =>
    (shows ?? []).flatMap((show) => show.episodes).filter(({ uri }) => !copies.get(uri));

  function setOffline(now: boolean): void {
    inDoubt = false;
    networkKnownAt = clock.monotonic();
    if (offline === now) return;
    offline = now;
    if (!offline) setbacks.clear((_, error) => hasCode(error, 'NETWORK'));
    publish('stale', ['']);
  }

  function setDiskFull(now: boolean): void {
    if (diskFull !== now) publish('stale', ['notices.']);
    diskFull = now;
  }

  function onEnd(episode: Episode, error: unknown): void {
    if (!isBecause(error, 'cancelled', 'overCap')) {
      setDiskFull(isBecause(error, 'diskFull'));
      if (error) {
        log.warn('Could not download an episode', error);
        setbacks.note(episode, error);
        inDoubt ||= hasCode(error, 'NETWORK');
      } else {
        setbacks.clear(({ uri }) => uri === episode.uri);
        setOffline(false);
      }
      announce();
    }
    workSoon();
  }

  async function hasRoomFor(episode: Episode, rank: number): Promise<boolean> {
    try {
      await room.find(transfers.sizeOf(episode), rank);
      return true;
    } catch (error) {
      if (isBecause(error, 'diskFull')) setDiskFull(true);
      else if (!isBecause(error, 'overCap')) throw error;
      return false;
    }
  }

  /** One episode at a time, the most wanted first, until a listener needs the line. */
  async function work(): Promise<void> {
    await copies.load();
    if (showsChanged || !shows) {
      showsChanged = false;
      shows = await episodes.ofChildren();
    }
    await room.trim();
    if (inDoubt || offline) setOffline(!(await anyHostAnswers(request, missing(), closing.signal)));
    if ((await room.capMegabytes.get()) === 0) return;
    const ranked = await ranks();
    const wanted = missing().flatMap((episode) => {
      const rank = ranked.get(episode.uri);
      return rank === undefined ? [] : [{ episode, rank }];
    });
    for (const { episode, rank } of wanted.toSorted((a, b) => a.rank - b.rank)) {
      if (copies.get(episode.uri) || !setbacks.mayRetry(episode.uri)) continue;
      if (!(await hasRoomFor(episode, rank))) continue;
      if (closing.signal.aborted || offline || inDoubt || showsChanged || transfers.isBusy()) return;
      if (!copies.get(episode.uri)) await transfers.fetch(episode, rank);
    }
  }

  function workSoon(): void {
    if (!stopTicking || closing.signal.aborted) return;
    stopWaiting();
    stopWaiting = clock.after(SETTLE_MS, () => {
      if (working) return workSoon();
      working = work().finally(() => (working = null));
      inBackground(log, 'fetch episodes ahead', working);
    });
  }

  /** The network is checked only when someone looks at an episode that needs it. */
  function noteLook(): void {
    if (inDoubt || clock.monotonic() - networkKnownAt < MINUTE) return;
    inDoubt = true;
    workSoon();
  }

  function fetchAhead(): void {
    showsChanged = true;
    workSoon();
  }

  async function open(uri: Uri, audioRequest: AudioRequest): Promise<OpenedAudio | null> {
    await copies.load();
    const episode = await episodes.find(uri);
    const copy = copies.get(uri);
    if (copy) {
      const release = copies.hold(copy.path);
      if (await copies.isIntact(copy)) return { path: copy.path, mime: copy.mime, release };
      release();
      await copies.discard(copy);
    }
    if (audioRequest.atHand && !transfers.isHeard(uri)) return null;
    return episode && transfers.open(episode, audioRequest);
  }

  notices.derive(async () =>
    diskFull
      ? [
          {
            key: 'podcasts-disk-full',
            level: 'warning',
            title: 'Le disque est plein',
            message:
              'Les épisodes des podcasts ne sont plus téléchargés. Libérez de la place sur cet ordinateur.',
          },
        ]
      : [],
  );

  return {
    ready: copies.load,
    async openAudio(uri, audioRequest) {
      const audio = await open(uri, audioRequest);
      return (
        audio && {
          ...audio,
          release() {
            audio.release();
            workSoon();
          },
        }
      );
    },
    stateOf(uri) {
      const copy = copies.get(uri);
      if (copy) return { available: true, durationMs: copy.durationMs };
      if (setbacks.isWithheld(uri))
        return { available: false, whyUnavailable: 'Réservé à l’application de l’éditeur' };
      noteLook();
      return offline ? { available: false, whyUnavailable: 'Pas de connexion' } : { available: true };
    },
    has: (uri) => copies.get(uri) !== undefined,
    bytesOf: (showUri) => sizeOf(copies.all().filter((copy) => copy.showUri === showUri)),
    problemOf: setbacks.messageFor,
    async forgetShow(showUri) {
      const isOfShow = (episode: { showUri: Uri }): boolean => episode.showUri === showUri;
      fetchAhead();
      await Promise.all([copies.load(), transfers.stop(isOfShow)]);
      await Promise.all(copies.all().filter(isOfShow).map(copies.discard));
      setbacks.clear(isOfShow);
      announce();
    },
    fetchAhead,
    noteNetwork(answered) {
      if (answered) setOffline(false);
      else inDoubt = true;
      workSoon();
    },
    handlers: {
      async 'podcastAudio.storage'() {
        await copies.load();
        const kept = copies.all();
        return {
          capMegabytes: await room.capMegabytes.get(),
          usedBytes: sizeOf(kept),
          episodes: kept.length,
        };
      },
      async 'podcastAudio.setCap'({ megabytes }) {
        await Promise.all([copies.load(), room.capMegabytes.set(megabytes)]);
        await room.trim();
        announce();
        workSoon();
      },
    },
    start() {
      stopTicking = clock.every(MINUTE, workSoon);
      workSoon();
    },
    async close() {
      closing.abort();
      stopTicking?.();
      stopWaiting();
      await Promise.allSettled([transfers.stop(() => true), working]);
    },
  };
}
