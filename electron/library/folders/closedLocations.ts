import type { LibraryTables } from '../../db/tables/library.ts';
import { ancestry } from '../nesting.ts';

/** Where files stay closed on behalf of a parents-only folder that they have left. */
export type ClosedLocation = LibraryTables['closedPlaces'];

export const locationKey = (dir: string, itemId: string): string => `${itemId} ${dir}`;

/** Gives a function that finds the closed location, if any, that holds a directory or an item in it. */
export function locationFinder(
  locations: ClosedLocation[],
): (dir: string, id?: string) => ClosedLocation | undefined {
  if (locations.length === 0) return () => undefined;
  const byKey = new Map(locations.map((location) => [locationKey(location.dir, location.itemId), location]));
  return (dir, id = '') =>
    byKey.get(locationKey(dir, id)) ??
    ancestry(dir)
      .map((above) => byKey.get(locationKey(above, '')))
      .find(Boolean);
}
