import type { EntryKind, Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { fileIdOf } from '../chapters/chapters.ts';
import { baseIdOf, directoryWord, filesUri, partsOf } from '../identity.ts';
import { isInside, outermost } from '../nesting.ts';
import { placesOffering } from './shelves.ts';
import type { View } from './view.ts';

/** Past this, naming the directories costs more than looking everywhere. */
const MOST_DIRECTORIES = 200;
/** About as many albums. Past this, so does finding out which directories they are. */
const MOST_NAMED = 2000;

const HOLDING = `
  WITH wanted AS (SELECT value FROM json_each(?))
  SELECT dir AS path FROM files WHERE id IN wanted
  UNION SELECT dir FROM files WHERE albumId IN wanted
  UNION SELECT dir FROM files WHERE formerAlbumId IN wanted
  UNION SELECT dir FROM credits WHERE artistId IN wanted
  LIMIT ${MOST_DIRECTORIES + 1}`;

/**
 * The words of the directories under which all the answers to a search lie: none when there can be no answer, and
 * null when they may be anywhere. It only spares work, as what is found is still judged.
 */
export function scopeOf(
  view: View,
  kind: EntryKind,
  listener: Listener,
  among?: ReadonlySet<Uri>,
): string[] | null {
  const offering = placesOffering(view, kind, listener);
  let locations = offering;
  if (among && among.size <= MOST_NAMED && offering.length > 0) {
    const ids = Array.from(among, partsOf).flatMap(({ kind: named, id }) =>
      named ? [baseIdOf(fileIdOf(id))] : [],
    );
    const holding = view.all<{ path: string }>(HOLDING, JSON.stringify(ids));
    const chosen = view.folders.filter(({ id }) => among.has(filesUri('folder', id)));
    if (holding.length <= MOST_DIRECTORIES) {
      const wanted = [...chosen, ...holding];
      locations = [...wanted.filter(isUnder(offering)), ...offering.filter(isUnder(wanted))];
    }
  }
  if (locations.length > 0 && view.folders.every(isUnder(locations))) return null;
  return outermost(locations).map(({ path }) => directoryWord(path));
}

function isUnder(locations: { path: string }[]): (location: { path: string }) => boolean {
  return ({ path }) => locations.some((other) => isInside(path, other.path));
}
