import type { StoredFolder } from '../folders/folder.ts';
import { isInside } from '../nesting.ts';
import type { ScanJob } from './job.ts';
import { keyOf, knownFileOf, type KnownFile, type Memory, type MemoryChange } from './memory.ts';
import { followStrays } from './strays.ts';
import { type IndexedFile, keepIdentities, renamed, type Renamings } from './succession.ts';

/** What was known when a scan began. */
export interface Before extends Pick<ScanJob, 'folders' | 'aliases' | 'names'> {
  memory: Memory;
  indexed: IndexedFile[];
}

export interface Conclusions {
  renamings: Renamings;
  /** Saved before the index changes: what keeps ids and closes files. */
  first: MemoryChange;
  /** Saved once it has: what opens them, and the files as they now are. */
  last: MemoryChange;
}

const under = (files: KnownFile[], folder: StoredFolder): KnownFile[] =>
  files.filter(({ path }) => isInside(path, folder.path));

const wholeKeyOf = (file: KnownFile): string => `${file.albumId} ${keyOf(file)}`;

/**
 * Tells which files must be kept out of the index until the scan has read them all: those that may continue a file
 * which is no longer where it was, their new neighbours, and those that may join a regrouped album, which may be
 * blocked. Any other can be shown at once.
 */
export function waitingRule(
  { folders, memory, indexed }: Before,
  isUntouched: (path: string) => boolean,
): (file: KnownFile) => boolean {
  const past = [...memory.files, ...indexed];
  const inPlace = new Set(indexed.filter(({ path }) => isUntouched(path)).map(keyOf));
  const inDoubt = past.filter((file) => !inPlace.has(keyOf(file)));
  const sounds = new Set([...inDoubt, ...memory.closedSounds].map(({ sound }) => sound));
  const changing = folders.filter((folder) => under(inDoubt, folder).length > 0);
  const known = new Set(past.map(wholeKeyOf));
  const regrouped = new Set(indexed.map((file) => file.formerAlbumId !== file.albumId && file.formerAlbumId));
  return (file) =>
    !known.has(wholeKeyOf(file)) &&
    (sounds.has(file.sound) ||
      regrouped.has(file.albumId) ||
      changing.some(({ path }) => isInside(file.path, path)));
}

/** A children's folder whose known files have all gone, and which holds others, is another folder. */
function standingOf(folder: StoredFolder, before: Before, seen: KnownFile[]): StoredFolder['standing'] {
  const remembered = under(before.memory.files, folder);
  if (folder.audience === 'parents' || (folder.standing === 'confirmed' && remembered.length > 0))
    return 'known';
  // Until its first scan has been through, only the index knows it.
  const known = remembered.length > 0 ? remembered : under(before.indexed, folder);
  const present = under(seen, folder);
  if (present.length === 0) return folder.standing === 'replaced' ? 'replaced' : 'known';
  if (remembered.length === 0 && folder.standing === 'replaced') return 'replaced';
  const sounds = new Set(known.map(({ sound }) => sound));
  return known.length === 0 || present.some(({ sound }) => sounds.has(sound)) ? 'known' : 'replaced';
}

/** What a whole scan makes of the files that it `met`, and of those that may only be out of reach. */
export function conclude(
  before: Before,
  met: IndexedFile[],
  isOutOfReach: (path: string) => boolean,
): Conclusions {
  const { folders, memory } = before;
  const past = [...memory.files, ...before.indexed];
  const away = past.filter(({ path }) => isOutOfReach(path));
  const { renamings, newAliases } = keepIdentities(
    { remembered: memory.files, indexed: before.indexed },
    [...met, ...away.map((file) => ({ formerAlbumId: null, ...file }))],
    before.aliases,
  );
  const seen = renamed(met, renamings).map(knownFileOf);
  const strays = followStrays({ folders, memory, past, seen, kept: [...seen, ...away] });

  const standings = folders.map((folder) => ({ folder, standing: standingOf(folder, before, seen) }));
  // Such a folder goes on being known by the files that it had.
  const awaited = standings.filter(
    ({ folder, standing }) => standing === 'replaced' || under(seen, folder).length === 0,
  );
  const isAwaited = (path: string): boolean => awaited.some(({ folder }) => isInside(path, folder.path));
  const remembered = new Set(memory.files.map(wholeKeyOf));
  const paths = new Set(seen.map(({ path }) => path));
  const { replaced = [], known = [] } = Object.groupBy(
    standings.filter(({ folder, standing }) => standing !== folder.standing),
    ({ standing }) => standing,
  );

  return {
    renamings,
    first: { aliases: newAliases, add: strays.add, standings: replaced },
    last: {
      add: { files: seen.filter((file) => !remembered.has(wholeKeyOf(file)) && !isAwaited(file.path)) },
      remove: {
        ...strays.remove,
        files: memory.files.filter(({ path }) => !paths.has(path) && !isOutOfReach(path) && !isAwaited(path)),
      },
      standings: known,
    },
  };
}
