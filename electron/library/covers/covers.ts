import { join } from 'node:path';
import type { Picture } from '../../catalogue/source.ts';
import type { Timers } from '../../platform/clock.ts';
import type { Desktop } from '../../platform/desktop.ts';
import { createDiskCache } from '../../platform/diskCache.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import { located, type View } from '../files/view.ts';
import { createPictureReader, type PictureRequest } from './pictureReader.ts';

const CACHE_BYTES = 200 * 2 ** 20;
const COVER_WIDTH = 600;
/** Shrinking happens on main's thread, so the window is left to scale down the largest pictures. */
const WORTH_SHRINKING = { fromBytes: 150_000, upToPixels: 1500 * 1500 };

/** Never SVG, which can carry a script. */
const SIGNATURES: [hex: RegExp, mime: string][] = [
  [/^ffd8ff/, 'image/jpeg'],
  [/^89504e47/, 'image/png'],
  [/^47494638/, 'image/gif'],
  [/^424d/, 'image/bmp'],
  [/^52494646.{8}57454250/, 'image/webp'],
];

interface Deps {
  paths: Paths;
  clock: Timers;
  log: Log;
  desktop: Pick<Desktop, 'shrinkImage'>;
  view: () => Promise<View>;
}

function mimeOf(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

/** The covers of the family's files, taken out when first shown and then kept. */
export function createCovers({ paths, clock, log, desktop, view }: Deps): {
  get: (key: string) => Promise<Picture | null>;
  close: () => void;
} {
  const cache = createDiskCache(join(paths.rebuildable, 'library-covers'), CACHE_BYTES, log);
  const reader = createPictureReader(clock, log);

  async function extract(key: string): Promise<Uint8Array | null> {
    const now = await view();
    const holders = now.all<Omit<PictureRequest, 'key'> & { dir: string }>(
      `SELECT dir, path, NULL AS mime FROM dirPictures WHERE key = ?
       UNION ALL SELECT dir, path, mime FROM files WHERE picture = ? GROUP BY dir LIMIT 20`,
      key,
      key,
    );
    for (const { dir, path, mime } of located(now, holders).filter(({ location }) => location.available)) {
      const picture = await reader.read({ key, path, mime }, async () =>
        Boolean((await view()).locationOf({ dir })?.available),
      );
      if (!picture || !mimeOf(picture.bytes)) continue;
      const { bytes, pixels } = picture;
      const shrink = bytes.length >= WORTH_SHRINKING.fromBytes && pixels <= WORTH_SHRINKING.upToPixels;
      return (shrink && desktop.shrinkImage(bytes, COVER_WIDTH)) || bytes;
    }
    return null;
  }

  return {
    async get(key) {
      const bytes = await cache.fetch(key, () => extract(key));
      const mime = bytes && mimeOf(bytes);
      return bytes && mime ? { bytes, mime } : null;
    },
    close: reader.close,
  };
}
