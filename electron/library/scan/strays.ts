import { dirname } from 'node:path';
import { type ClosedLocation, locationFinder, locationKey } from '../folders/closedLocations.ts';
import type { StoredFolder } from '../folders/folder.ts';
import { ancestry, isInside } from '../nesting.ts';
import { keyOf, type KnownFile, type Memory } from './memory.ts';

export type Closures = Pick<Memory, 'closedSounds' | 'closedLocations'>;

interface Sightings {
  folders: StoredFolder[];
  memory: Memory;
  /** The files that the memory or the index knew before the scan. */
  past: KnownFile[];
  /** Those that the scan met. */
  seen: KnownFile[];
  /** Those, and the ones that are only out of reach. */
  kept: KnownFile[];
}

/**
 * Follows the strays: files that have left a parents-only folder, as they all do when it is renamed. They stay closed
 * where they turn up, with the whole directory if it holds nothing that was open. A copy is no stray. Nor is a file
 * that was put among the children's while its folder stayed where it was: a parent means it to be heard.
 */
export function followStrays(sightings: Sightings): { add: Closures; remove: Closures } {
  const { folders, memory, past, seen, kept } = sightings;
  const closed = folders
    .filter(({ audience }) => audience === 'parents')
    .sort((a, b) => b.path.length - a.path.length);
  const stillHolds = ({ folderId }: { folderId: string }): boolean =>
    closed.some(({ id }) => id === folderId);
  const findLocation = locationFinder(memory.closedLocations.filter(stillHolds));
  const folderOf = (file: KnownFile): string | undefined =>
    closed.find(({ path }) => isInside(file.path, path))?.id;
  const locationOf = (file: KnownFile): ClosedLocation | undefined =>
    findLocation(dirname(file.path), file.id);
  const closerOf = (file: KnownFile): string | undefined => folderOf(file) ?? locationOf(file)?.folderId;

  const seenKeys = new Set(seen.map(keyOf));
  const leftFrom = new Map(
    memory.closedSounds.filter(stillHolds).map(({ sound, folderId }) => [sound, folderId]),
  );
  const alreadyLeft = new Set(leftFrom.keys());
  const stayed = new Set<string | undefined>();
  for (const file of past) {
    const closer = closerOf(file);
    if (closer && seenKeys.has(keyOf(file))) stayed.add(folderOf(file));
    else if (closer) leftFrom.set(file.sound, closer);
  }

  const wereOpen = leftFrom.size > 0 ? memory.files.filter((file) => !closerOf(file)) : [];
  const openSounds = new Set(wereOpen.map(({ sound }) => sound));
  const openFiles = [
    ...wereOpen,
    ...seen.filter(({ sound }) => openSounds.has(sound) && !leftFrom.has(sound)),
  ];
  const openDirs = new Set([
    ...folders.map(({ path }) => path),
    ...openFiles.map(({ path }) => dirname(path)),
  ]);
  const aboveOpen = new Set(openDirs.values().flatMap(ancestry));
  const remembered = new Set(wereOpen.map(keyOf));

  const newLocations = new Map<string, ClosedLocation>();
  for (const file of seen) {
    const folderId = leftFrom.get(file.sound);
    if (!folderId || closerOf(file) || remembered.has(keyOf(file))) continue;
    const whole = ancestry(dirname(file.path)).findLast((dir) => !aboveOpen.has(dir));
    if (!whole && (stayed.has(folderId) || openSounds.has(file.sound))) continue;
    const location = { folderId, dir: whole ?? dirname(file.path), itemId: whole ? '' : file.id };
    newLocations.set(locationKey(location.dir, location.itemId), location);
  }

  const seenSounds = new Set(seen.map(({ sound }) => sound));
  const inUse = new Set(kept.filter((file) => !folderOf(file)).map(locationOf));
  return {
    add: {
      closedLocations: [...newLocations.values()],
      closedSounds: Array.from(leftFrom, ([sound, folderId]) => ({ folderId, sound })).filter(
        ({ sound }) => !seenSounds.has(sound) && !alreadyLeft.has(sound),
      ),
    },
    remove: {
      closedLocations: memory.closedLocations.filter((location) => !inUse.has(location)),
      closedSounds: memory.closedSounds.filter(({ sound }) => seenSounds.has(sound)),
    },
  };
}
