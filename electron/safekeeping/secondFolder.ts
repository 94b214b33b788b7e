import { basename, dirname, join, resolve } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { backupFile, listBackups } from '../db/backups.ts';
import type { FamilyDb } from '../db/schema.ts';
import { preference } from '../household/preference.ts';
import { askDrive } from '../platform/drives/index.ts';
import { isNoAnswer, noAnswerFrom } from '../platform/drives/noAnswer.ts';
import { currentStalls } from '../platform/drives/stalls.ts';
import { systemCodeOf } from '../platform/failures.ts';
import type { Paths } from '../platform/paths.ts';

/** More than a year's worth, for a stick that stays in a drawer. */
const THINNED_REMEMBERED = 500;
/** The counters in SQLite's header, which alone tell a database from its copy through the backup API. */
const COUNTERS: [number, number][] = [
  [24, 28],
  [40, 44],
  [92, 100],
];

const knownBackup = z.object({ name: z.string(), digest: z.string() });
type KnownBackup = z.infer<typeof knownBackup>;

export interface SecondFolder {
  /** Gives the folder each backup that it lacks, and takes from it those that were thinned. */
  catchUp: (folder: string) => Promise<void>;
  /** To call before a backup is deleted on purpose. One that is merely lost keeps its copy. */
  noteThinned: (file: string) => Promise<void>;
}

/** Its own name, and the one that it takes where another computer's backup has that. */
function namesFor({ name, digest }: KnownBackup): [usual: string, spare: string] {
  return [name, name.replace(/\.db$/, `-${digest.slice(0, 12)}.db`)];
}

const isFull = (error: unknown): boolean => ['ENOSPC', 'EDQUOT'].includes(systemCodeOf(error));

function explain(error: unknown, folder: string): unknown {
  const code = systemCodeOf(error);
  const say = (what: string, advice: string): AppError =>
    new AppError('STORAGE_FAILED', `Le second dossier ${what} (${folder}). ${advice}`, { cause: error });
  if (isNoAnswer(error)) return say('ne répond pas', 'Son disque est-il allumé\u00a0?');
  if (['ENOENT', 'ENOTDIR'].includes(code)) return say('est introuvable', 'Son disque est-il branché\u00a0?');
  if (isFull(error)) return say('est plein', 'Libérez de la place sur son disque.');
  return code ? say('refuse la copie', 'Est-il en lecture seule, ou son disque est-il abîmé\u00a0?') : error;
}

/** The folder may be shared, so a file in it is ours only if its content is: a name proves nothing. */
export function createSecondFolder(db: FamilyDb, paths: Paths): SecondFolder {
  const thinned = preference(db, 'thinnedBackups', z.array(knownBackup), []);
  const digests = new Map<string, { version: string; digest: string }>();
  const turns = new Map<string, LimitFunction>();

  /** Null for what is not a file, or no longer there. A file is read once a run, unless it changes. */
  async function digestOf(file: string): Promise<string | null> {
    try {
      const { kind, size, mtimeMs } = await askDrive('stat', file);
      if (kind !== 'file') return null;
      const version = `${size}:${mtimeMs}`;
      const known = digests.get(file);
      const digest = known?.version === version ? known.digest : await askDrive('digest', file, COUNTERS);
      digests.set(file, { version, digest });
      return digest;
    } catch (error) {
      if (['ENOENT', 'EACCES'].includes(systemCodeOf(error))) return null;
      throw error;
    }
  }

  async function identify(file: string): Promise<KnownBackup | null> {
    const digest = await digestOf(file);
    return digest === null ? null : { name: basename(file), digest };
  }

  async function catchUp(folder: string): Promise<void> {
    // Each try at a drive that lists its files but hangs on them would cost a thread.
    if (currentStalls().some(({ path }) => dirname(path) === resolve(folder))) throw noAnswerFrom(folder);
    const present = new Set((await askDrive('list', folder)).map(({ name }) => name));
    async function copyOf(backup: KnownBackup): Promise<string | null> {
      for (const name of namesFor(backup).filter((candidate) => present.has(candidate))) {
        if ((await digestOf(join(folder, name))) === backup.digest) return join(folder, name);
      }
      return null;
    }

    async function give(file: string): Promise<void> {
      const backup = await identify(file);
      if (!backup || (await copyOf(backup))) return;
      const [usual, spare] = namesFor(backup);
      const name = present.has(usual) ? spare : usual;
      await askDrive('copyTo', join(folder, name), file);
      present.add(name);
    }

    const files = listBackups(paths.backups).map((backup) => backupFile(paths.backups, backup));
    const stillKept = new Set(files.map((file) => basename(file)));
    // The newest comes before any removal, unless it needs the room.
    if (files[0]) await give(files[0]).catch((error: unknown) => isFull(error) || Promise.reject(error));
    for (const backup of (await thinned.get()).filter(({ name }) => !stillKept.has(name))) {
      const copy = await copyOf(backup);
      if (copy) await askDrive('remove', copy);
    }
    for (const file of files) await give(file);
  }

  return {
    catchUp(folder) {
      // A folder that does not answer must not hold up the one that is picked in its place.
      const inTurn = turns.get(folder) ?? pLimit(1);
      turns.set(folder, inTurn);
      return inTurn(catchUp, folder).catch((error: unknown) => Promise.reject(explain(error, folder)));
    },
    async noteThinned(file) {
      const backup = await identify(file);
      if (backup) await thinned.set([...(await thinned.get()), backup].slice(-THINNED_REMEMBERED));
    },
  };
}
