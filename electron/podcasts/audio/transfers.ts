import { SECOND } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import type { AudioRequest, OpenedAudio } from '../../catalogue/source.ts';
import type { Clock } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import { createSignal, type Subscribable } from '../../platform/signal.ts';
import type { Copies } from './copies.ts';
import { download, type Progress, type RequestAudio } from './download.ts';
import { type EpisodeFile, likelySize } from './episodeFile.ts';
import { DownloadError } from './failures.ts';
import { RANK } from './priorities.ts';
import type { Room } from './room.ts';

/** A seek or a pause during the wait lets go of the episode, and asks for it again at once. */
export const LINGER_MS = 5 * SECOND;
const PROGRESS_STEPS = 50;

interface Transfer {
  episode: EpisodeFile;
  /** As when it began: one that was being fetched ahead goes on when its listener leaves. */
  rank: number;
  path: string;
  progress: Progress;
  outcome: 'whole' | { error: unknown } | null;
  moved: Subscribable<void>;
  stop: () => void;
  /** Never rejects. */
  ended: Promise<void>;
}

export interface Transfers<Episode> {
  /** Resolves once the download has ended, well or not. A listener's episode interrupts it. */
  fetch: (episode: Episode, rank: number) => Promise<void>;
  /** Downloads an episode for a listener, and resolves as soon as it can be played. */
  open: (episode: Episode, request: AudioRequest) => Promise<OpenedAudio>;
  isBusy: () => boolean;
  /** It is arriving for a listener. */
  isHeard: (uri: Uri) => boolean;
  /** The size that its server last announced, or else a guess. */
  sizeOf: (episode: Episode) => number;
  stop: (which: (episode: EpisodeFile) => boolean) => Promise<void>;
}

interface Deps<Episode> {
  clock: Clock;
  request: RequestAudio<Episode>;
  copies: Copies;
  room: Room;
  /** With no error, the episode is on disk. */
  onEnd: (episode: Episode, error: unknown) => void;
}

function fractionOf({ episode, progress: { written, size }, outcome }: Transfer): number {
  if (outcome) return 1;
  const share = written / (size ?? Math.max(written + 1, likelySize(episode)));
  return Math.min(PROGRESS_STEPS - 1, Math.floor(share * PROGRESS_STEPS)) / PROGRESS_STEPS;
}

/** Waits for `read` to have an answer, and rejects if the transfer fails first. */
function awaited<T>(transfer: Transfer, read: () => T | null, signal?: AbortSignal): Promise<T> {
  const { promise, resolve, reject } = Promise.withResolvers<T>();
  function check(): void {
    const answer = read();
    if (signal?.aborted) reject(signal.reason);
    else if (answer !== null) resolve(answer);
    else if (transfer.outcome && transfer.outcome !== 'whole') reject(transfer.outcome.error);
  }
  const unsubscribe = transfer.moved.subscribe(check);
  signal?.addEventListener('abort', check);
  check();
  return promise.finally(() => {
    unsubscribe();
    signal?.removeEventListener('abort', check);
  });
}

function playable(transfer: Transfer): Omit<OpenedAudio, 'release'> | null {
  const { path, outcome } = transfer;
  const { format, size } = transfer.progress;
  if (format && outcome === 'whole') return { path, mime: format.mime };
  if (outcome || !format?.progressive || size === null) return null;
  const writtenPast = (offset: number): Promise<number> =>
    awaited(transfer, () => (transfer.progress.written > offset ? transfer.progress.written : null)).catch(
      (error: unknown) => {
        // A story that is cut in the middle waits at its place, rather than give way to the next one.
        const { code, message } = toFailure(error);
        throw new AppError(code, message, { concerns: 'moment' });
      },
    );
  return { path, mime: format.mime, arrival: { size, writtenPast } };
}

/** The downloads under way: at most one for an episode, whoever wants it. */
export function createTransfers<Episode extends EpisodeFile>(deps: Deps<Episode>): Transfers<Episode> {
  const { clock, copies, room, onEnd } = deps;
  const running = new Map<Uri, Transfer>();
  const sizes = new Map<Uri, number>();
  const sizeOf = (episode: Episode): number => sizes.get(episode.uri) ?? likelySize(episode);

  function start(episode: Episode, rank: number): Transfer {
    const { uri } = episode;
    const path = copies.newPath();
    const stopping = new AbortController();
    const moved = createSignal<void>();

    function reserve(size: number | null): Promise<void> {
      if (size !== null) sizes.set(uri, size);
      return room.make(sizeOf(episode), copies.isHeld(path) ? RANK.playing : rank);
    }

    function onProgress(progress: Progress): void {
      transfer.progress = progress;
      moved.emit();
    }

    async function run(): Promise<void> {
      let failure: { error: unknown } | null = null;
      try {
        const copy = await download(deps, { episode, path, signal: stopping.signal, reserve, onProgress });
        sizes.set(uri, copy.size);
        stopping.signal.throwIfAborted();
        await copies.keep(copy);
      } catch (error) {
        failure = { error };
        await copies.discard({ uri, path });
      }
      if (running.get(uri) === transfer) running.delete(uri);
      transfer.outcome = failure ?? 'whole';
      onEnd(episode, failure?.error);
      moved.emit();
    }

    const transfer: Transfer = {
      episode,
      rank,
      path,
      progress: { written: 0, size: null, format: null },
      outcome: null,
      moved,
      stop() {
        if (running.get(uri) === transfer) running.delete(uri);
        stopping.abort(new DownloadError('cancelled'));
      },
      ended: run(),
    };
    running.set(uri, transfer);
    return transfer;
  }

  return {
    fetch: (episode, rank) => (running.get(episode.uri) ?? start(episode, rank)).ended,
    async open(episode, { signal, onArrival }) {
      signal.throwIfAborted();
      const transfer = running.get(episode.uri) ?? start(episode, RANK.playing);
      const letGo = copies.hold(transfer.path);
      // The listener gets the whole line.
      for (const other of running.values()) if (!copies.isHeld(other.path)) other.stop();

      let told = -1;
      function tell(): void {
        if (fractionOf(transfer) !== told) onArrival?.((told = fractionOf(transfer)));
      }
      const stopTelling = transfer.moved.subscribe(tell);
      tell();

      function release(): void {
        stopTelling();
        letGo();
        if (transfer.outcome || transfer.rank !== RANK.playing) return;
        const cancel = clock.after(LINGER_MS, () => copies.isHeld(transfer.path) || transfer.stop());
        void transfer.ended.then(cancel);
      }

      try {
        return { ...(await awaited(transfer, () => playable(transfer), signal)), release };
      } catch (error) {
        release();
        throw error;
      }
    },
    isBusy: () => running.size > 0,
    isHeard: (uri) => copies.isHeld(running.get(uri)?.path ?? ''),
    sizeOf,
    async stop(which) {
      const stopped = [...running.values()].filter(({ episode }) => which(episode));
      for (const transfer of stopped) transfer.stop();
      await Promise.all(stopped.map(({ ended }) => ended));
    },
  };
}
