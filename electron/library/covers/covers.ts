import { join } from 'node:path';
import { asPicture, shrunk } from '../../catalogue/pictures.ts';
import type { Picture } from '../../catalogue/source.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Timers } from '../../platform/clock.ts';
import type { Desktop } from '../../platform/desktop.ts';
import { createDiskCache } from '../../platform/diskCache.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import { located, type View } from '../files/view.ts';
import { createPictureReader, type PictureRequest } from './pictureReader.ts';

const CACHE_BYTES = 200 * 2 ** 20;

interface Deps {
  db: FamilyDb;
  paths: Paths;
  clock: Timers;
  log: Log;
  desktop: Pick<Desktop, 'shrinkImage'>;
  view: () => Promise<View>;
}

/** The covers of the family's files, taken out when first shown and then kept. */
export function createCovers({ db, paths, clock, log, desktop, view }: Deps): {
  get: (key: string) => Promise<Picture | null>;
  close: () => void;
} {
  const cache = createDiskCache(join(paths.rebuildable, 'library-covers'), CACHE_BYTES, log);
  const reader = createPictureReader(clock, log);

  async function extract(key: string): Promise<Uint8Array | null> {
    const chosen = await db
      .selectFrom('corrections')
      .select('picture')
      .where('pictureKey', '=', key)
      .executeTakeFirst();
    if (chosen) return chosen.picture;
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
      if (picture && asPicture(picture.bytes)) return shrunk(desktop, picture.bytes, picture.pixels);
    }
    return null;
  }

  return {
    get: async (key) => asPicture(await cache.fetch(key, () => extract(key))),
    close: reader.close,
  };
}
