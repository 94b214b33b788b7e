import type { FamilyDb } from '../../db/schema.ts';
import type { Timers } from '../../platform/clock.ts';
import { askDriveQuickly } from '../../platform/drives/index.ts';
import { currentStalls, type Stall } from '../../platform/drives/stalls.ts';
import { isNoAnswer } from '../../platform/drives/noAnswer.ts';
import { isInside } from '../nesting.ts';
import { type Folder, type StoredFolder, storedFolders } from './folder.ts';

/** A network drive that has gone can take a minute to say so. */
const TIMEOUT_MS = 500;

type Sighting = Pick<Folder, 'path' | 'presence'>;

interface Deps {
  db: FamilyDb;
  clock: Timers;
  /** A folder has come, gone or been replaced by a link. */
  onChange: () => void;
}

async function look(stored: string, lastRealPath: string): Promise<Sighting> {
  let path = stored;
  try {
    path = await askDriveQuickly('realPath', stored);
    return { path, presence: (await askDriveQuickly('isEmpty', path)) ? 'empty' : 'present' };
  } catch (error) {
    return isNoAnswer(error) ? { path: lastRealPath, presence: 'stalled' } : { path, presence: 'missing' };
  }
}

/** Gives a function that reads the folders as they are at this moment, in the settings and on the disk. */
export function watchFolders({ db, clock, onChange }: Deps): () => Promise<Folder[]> {
  const lastSeen = new Map<string, Sighting>();
  const looking = new Map<string, Promise<Sighting>>();
  const awaited = new WeakSet<Stall>();

  function note(stored: string, seen: Sighting): Sighting {
    const before = lastSeen.get(stored);
    lastSeen.set(stored, seen);
    if (before && (before.presence !== seen.presence || before.path !== seen.path)) onChange();
    return seen;
  }

  function sight(path: string): Promise<Sighting> {
    const sighting = new Promise<Sighting>((resolve) => {
      const stopWaiting = clock.after(TIMEOUT_MS, () =>
        resolve(lastSeen.get(path) ?? note(path, { path, presence: 'present' })),
      );
      void look(path, lastSeen.get(path)?.path ?? path).then((seen) => {
        stopWaiting();
        looking.delete(path);
        resolve(note(path, seen));
        if (seen.presence === 'stalled') lookAgainAfterStalls();
      });
    });
    looking.set(path, sighting);
    return sighting;
  }

  /** A drive that wakes brings its music back, though nobody asks. */
  function lookAgainAfterStalls(): void {
    for (const stall of currentStalls().filter((candidate) => !awaited.has(candidate))) {
      awaited.add(stall);
      // It fails only once the database is closed.
      stall.over.then(folders).catch(() => {});
    }
  }

  async function folders(): Promise<Folder[]> {
    const stored = await storedFolders(db);
    const realPath = ({ path }: StoredFolder): string => lastSeen.get(path)?.path ?? path;
    // A drive can list a folder from memory and still hang on its files. That counts against the innermost folder.
    const innermostFirst = stored.toSorted((a, b) => realPath(b).length - realPath(a).length);
    const stalled = currentStalls().map(({ path }) =>
      innermostFirst.find((folder) => isInside(path, realPath(folder))),
    );
    if (stalled.some(Boolean)) lookAgainAfterStalls();
    return Promise.all(
      stored.map(async (folder) => ({
        ...folder,
        ...(stalled.includes(folder)
          ? note(folder.path, { path: realPath(folder), presence: 'stalled' })
          : await (looking.get(folder.path) ?? sight(folder.path))),
      })),
    );
  }

  return folders;
}
