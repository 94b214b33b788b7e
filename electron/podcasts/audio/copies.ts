import { randomUUID } from 'node:crypto';
import { readdir, readFile, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Uri } from '#shared/music.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';

const RECEIPT = '.json';
const receipt = z.object({
  uri: z.string(),
  showUri: z.string(),
  mime: z.string(),
  size: z.number(),
  durationMs: z.number(),
  savedAt: z.number(),
});

/** An episode's whole audio, as one response gave it. */
export interface Copy extends z.infer<typeof receipt> {
  path: string;
}

export interface Copies {
  /** Reads the folder, once. The rest answers from memory, and knows nothing before. */
  load: () => Promise<void>;
  get: (uri: Uri) => Copy | undefined;
  all: () => Copy[];
  /** Where to write a download. No two get the same path, so no reader ever sees the bytes of two responses. */
  newPath: () => string;
  /** Declares whole a file that has been flushed to the disk. */
  keep: (copy: Copy) => Promise<void>;
  /** Whether it is still as it was kept: anyone may empty the folder. */
  isIntact: (copy: Copy) => Promise<boolean>;
  /** Forgets a file at once, and deletes it as soon as nobody holds it. */
  discard: (file: { uri: Uri; path: string }) => Promise<void>;
  /** Answers the release. */
  hold: (path: string) => () => void;
  isHeld: (path: string) => boolean;
  freeBytes: () => Promise<number>;
}

/**
 * The episodes on disk. A file is whole only if it has a receipt, which is written last, so whatever a kill leaves is
 * cleared away. Nothing is renamed, as a file may be playing while it arrives.
 */
export function createCopies(paths: Paths, log: Log): Copies {
  const folder = join(paths.rebuildable, 'podcast-audio');
  const kept = new Map<Uri, Copy>();
  const holds = new Set<{ path: string }>();
  const discarded = new Set<string>();
  let loading: Promise<void> | undefined;

  const isHeld = (path: string): boolean => holds.values().some((hold) => hold.path === path);
  const isIntact = async ({ path, size }: Copy): Promise<boolean> =>
    (await stat(path).catch(() => null))?.size === size;
  const remove = (path: string): Promise<void> =>
    rm(path, { force: true, recursive: true, maxRetries: 3 }).catch((error: unknown) =>
      log.warn('Could not delete an episode', error),
    );

  async function copyAt(path: string): Promise<Copy> {
    return { ...receipt.parse(JSON.parse(await readFile(path + RECEIPT, 'utf8'))), path };
  }

  async function load(): Promise<void> {
    const found = (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
    for (const path of found.filter((one) => !one.endsWith(RECEIPT))) {
      const copy = await copyAt(path).catch(() => null);
      if (copy && (await isIntact(copy))) kept.set(copy.uri, copy);
    }
    const whole = new Set(kept.values().flatMap(({ path }) => [path, path + RECEIPT]));
    await Promise.all(found.filter((path) => !whole.has(path)).map(remove));
  }

  return {
    load: () => (loading ??= load()),
    get: (uri) => kept.get(uri),
    all: () => [...kept.values()],
    newPath: () => join(folder, randomUUID()),
    async keep(copy) {
      await writeFile(copy.path + RECEIPT, JSON.stringify(receipt.parse(copy)), { flush: true });
      kept.set(copy.uri, copy);
    },
    isIntact,
    async discard({ uri, path }) {
      if (kept.get(uri)?.path === path) kept.delete(uri);
      await remove(path + RECEIPT);
      if (isHeld(path)) discarded.add(path);
      else await remove(path);
    },
    hold(path) {
      const hold = { path };
      holds.add(hold);
      return () => {
        holds.delete(hold);
        if (!isHeld(path) && discarded.delete(path)) void remove(path);
      };
    },
    isHeld,
    async freeBytes() {
      // A file system that cannot tell will still refuse the write.
      const disk = await statfs(paths.data).catch(() => null);
      return disk ? disk.bavail * disk.bsize : Infinity;
    },
  };
}
