import type { LibraryTables } from '../../db/tables/library.ts';
import { ancestry } from '../nesting.ts';

/** Where files stay closed on behalf of a parents-only folder that they have left. */
export type ClosedPlace = LibraryTables['closedPlaces'];

export const placeKey = (dir: string, itemId: string): string => `${itemId} ${dir}`;

/** Gives a function that finds the closed place, if any, that holds a directory or an item in it. */
export function placeFinder(places: ClosedPlace[]): (dir: string, id?: string) => ClosedPlace | undefined {
  if (places.length === 0) return () => undefined;
  const byKey = new Map(places.map((place) => [placeKey(place.dir, place.itemId), place]));
  return (dir, id = '') =>
    byKey.get(placeKey(dir, id)) ??
    ancestry(dir)
      .map((above) => byKey.get(placeKey(above, '')))
      .find(Boolean);
}
