import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import type { loudnessCalls } from '#shared/contract/player.ts';
import type { Item } from '#shared/music.ts';
import type { Loudness } from '#shared/player.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { OpenedAudio } from '../catalogue/source.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import { gainFor } from './gain.ts';
import { createLoudnessStore } from './store.ts';

/** For a file that cannot be measured, or not until its download ends: an ordinary pop record. */
const ORDINARY: Loudness = { lufs: -10, albumLufs: null };

export interface Leveller extends Feature<typeof loudnessCalls> {
  /** The factor that brings an item to the common level. It keeps its place among the tracks of `album`. */
  gainOf: (item: Item, album: Item[], file: OpenedAudio) => number;
  /** Has the window measure these, in this order, in place of those wanted before. The listener may hear them all. */
  want: (items: Item[]) => void;
  measured: Subscribable;
  /** The file that is being measured. */
  fileFor: (token: string) => OpenedAudio | null;
}

interface Deps {
  paths: Paths;
  log: Log;
  publish: Publish;
  catalogue: Pick<Catalogue, 'openAudio' | 'playsInWindow'>;
}

interface Job {
  key: string;
  token: string;
  wanted: AbortController;
  file: OpenedAudio | null;
}

const keyOf = ({ recording, uri, durationMs }: Item): string => recording ?? `${uri} ${durationMs}`;

/** Knows how loud each item is. The window does the measuring, since only it has a decoder for all that it plays. */
export function createLeveller({ paths, log, publish, catalogue }: Deps): Leveller {
  const store = createLoudnessStore(join(paths.rebuildable, 'loudness.db'), log);
  const measured = createSignal();
  let waiting: Item[] = [];
  let job: Job | null = null;

  const loudnessOf = (item: Item): Loudness | null => store.get(keyOf(item));

  function endJob(): void {
    job?.wanted.abort();
    job?.file?.release();
    job = null;
  }

  /** False when the file cannot be had whole, or is no longer wanted. */
  async function open(item: Item, opening: Job): Promise<boolean> {
    const { signal } = opening.wanted;
    const file = await catalogue.openAudio(item.uri, { signal, atHand: true });
    if (signal.aborted) file?.release();
    else opening.file = file;
    const arrival = opening.file?.arrival;
    if (arrival) await Promise.race([arrival.writtenPast(arrival.size - 1), once(signal, 'abort')]);
    return file !== null && !signal.aborted;
  }

  async function nextFile(): Promise<{ token: string } | null> {
    endJob();
    const item = waiting.shift();
    if (!item) return null;
    if (loudnessOf(item)) return nextFile();
    const mine = (job = { key: keyOf(item), token: randomUUID(), wanted: new AbortController(), file: null });
    if (await open(item, mine).catch(() => false)) return { token: mine.token };
    return job && job !== mine ? null : nextFile();
  }

  return {
    gainOf: (item, album, { arrival }) =>
      gainFor(loudnessOf(item) ?? (arrival ? ORDINARY : null), album.map(loudnessOf)),
    want(items) {
      waiting = items.filter((item) => catalogue.playsInWindow(item.uri) && !loudnessOf(item));
      if (!waiting.some((item) => keyOf(item) === job?.key)) endJob();
      if (waiting.length > 0) publish('speaker.order', { type: 'measure' });
    },
    measured,
    fileFor: (token) => (job?.token === token ? job.file : null),
    handlers: {
      'loudness.nextFile': nextFile,
      'loudness.measured'({ token, loudness }) {
        if (job?.token !== token) return;
        if (loudness) store.set(job.key, loudness);
        else store.assume(job.key, ORDINARY);
        endJob();
        measured.emit();
      },
    },
    close() {
      waiting = [];
      endJob();
      store.close();
    },
  };
}
