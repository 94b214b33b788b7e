import { join } from 'node:path';
import { HOUR } from '#shared/calendar.ts';
import { asPicture } from '../catalogue/pictures.ts';
import type { Picture } from '../catalogue/source.ts';
import type { Timers } from '../platform/clock.ts';
import { createDiskCache } from '../platform/diskCache.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import { createJobWorker } from './jobWorker.ts';
import { LIMITS } from './limits.ts';
import type { Web } from './network/web.ts';
import type { Show } from './show.ts';
import type { PictureJobs } from './shrink.worker.ts';

const CACHE_BYTES = 50_000_000;
/** A picture that failed is not asked for again by each row that would show it. */
const RETRY_MS = HOUR / 4;

export interface Artwork {
  /** Fetched once, shrunk and kept. Null when the publisher gives none that can be shown. */
  of: (show: Show) => Promise<Picture | null>;
  close: () => void;
}

export function createArtwork({
  web,
  paths,
  clock,
  log,
}: {
  web: Web;
  paths: Paths;
  clock: Timers;
  log: Log;
}): Artwork {
  const cache = createDiskCache(join(paths.rebuildable, 'podcast-covers'), CACHE_BYTES, log);
  const worker = createJobWorker<PictureJobs>('podcasts/shrink');
  const failedAt = new Map<string, number>();

  async function download(url: string, mayBeLocal: boolean): Promise<Uint8Array | null> {
    if (clock.monotonic() - (failedAt.get(url) ?? -Infinity) < RETRY_MS) return null;
    try {
      const { bytes } = await web.read(
        { url, mayBeLocal },
        { bytes: LIMITS.artworkBytes, ms: LIMITS.artworkMs },
      );
      return await worker.run('shrink', bytes);
    } catch {
      failedAt.set(url, clock.monotonic());
      return null;
    }
  }

  return {
    async of({ feed: { artworkUrl, local } }) {
      const bytes =
        artworkUrl === null ? null : await cache.fetch(artworkUrl, () => download(artworkUrl, local));
      return asPicture(bytes);
    },
    close: worker.close,
  };
}
