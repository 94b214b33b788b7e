import { z } from 'zod';
import { DEFAULT_CAP_MEGABYTES } from '#shared/contract/podcastAudio.ts';
import type { Uri } from '#shared/music.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { type Preference, preference } from '../../household/preference.ts';
import type { Copies, Copy } from './copies.ts';
import { MEGABYTE } from './episodeFile.ts';
import { DownloadError } from './failures.ts';
import { RANK, toDrop } from './priorities.ts';

/** Episodes never take the last of the disk: the music stops when `family.db` cannot be written. */
export const KEPT_FREE_BYTES = 200 * MEGABYTE;

export const sizeOf = (copies: Copy[]): number => copies.reduce((sum, { size }) => sum + size, 0);

export interface Room {
  capMegabytes: Preference<number>;
  /** The copies that must go for `bytes` more of this rank to fit. Rejects if they cannot fit. */
  find: (bytes: number, rank: number) => Promise<Copy[]>;
  /** Drops them. */
  make: (bytes: number, rank: number) => Promise<void>;
  /** Comes back under the cap. */
  trim: () => Promise<void>;
}

interface Deps {
  db: FamilyDb;
  copies: Copies;
  ranks: () => Promise<Map<Uri, number>>;
  freeBytes: () => Promise<number>;
  onDropped: () => void;
}

/** Keeps the episodes within the parent's cap and the disk. Only what is playing may pass the cap. */
export function createRoom({ db, copies, ranks, freeBytes, onDropped }: Deps): Room {
  const capMegabytes = preference(db, 'podcasts.capMegabytes', z.number(), DEFAULT_CAP_MEGABYTES);
  const excess = async (): Promise<number> => sizeOf(copies.all()) - (await capMegabytes.get()) * MEGABYTE;

  async function choose(bytes: number, rank: number): Promise<Copy[]> {
    if (bytes <= 0) return [];
    const ranked = await ranks();
    return toDrop(
      copies.all().filter(({ path }) => !copies.isHeld(path)),
      ranked,
      rank,
      bytes,
    );
  }

  async function drop(dropped: Copy[]): Promise<void> {
    await Promise.all(dropped.map(copies.discard));
    if (dropped.length > 0) onDropped();
  }

  async function find(bytes: number, rank: number): Promise<Copy[]> {
    // What is playing is trimmed with the rest once it ends, so a parent's preview pushes no story out.
    const overCap = rank === RANK.playing ? 0 : (await excess()) + bytes;
    const overDisk = KEPT_FREE_BYTES + bytes - (await freeBytes());
    const dropped = await choose(Math.max(overCap, overDisk), rank);
    if (sizeOf(dropped) < overCap) throw new DownloadError('overCap');
    if (sizeOf(dropped) < overDisk) throw new DownloadError('diskFull');
    return dropped;
  }

  return {
    capMegabytes,
    find,
    make: async (bytes, rank) => drop(await find(bytes, rank)),
    async trim() {
      const playing = copies.all().filter(({ path }) => copies.isHeld(path));
      await drop(await choose((await excess()) - sizeOf(playing), RANK.playing));
    },
  };
}
