import { coverUrl, type Item } from '#shared/music.ts';
import { chaptersOf, fileIdOf, type FileItems, withChapters } from '../chapters/chapters.ts';
import { baseIdOf, itemIdOf, linesOf, FILES_SCHEME, filesUri, recordingUri } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import { openOnes, type Location, located, type View } from './view.ts';
import { formerNamesOf, isExplicit, otherCreditsOf } from './writtenNames.ts';

const BATCH_SIZE = 500;

/** The key of a file's cover: its own picture, its directory's, or that of the album above its disc. */
export const COVER_COLUMN = `coalesce(picture,
  (SELECT key FROM dirPictures WHERE dirPictures.dir = files.dir),
  (SELECT key FROM dirPictures WHERE dirPictures.dir = files.albumDir)) AS cover`;

type Copy = FileRow & { cover: string | null };

export const coverKeyOf = (row: Copy & { location: Location }): string | null =>
  row.location.pictureKey ?? row.cover;

export const albumUri = (row: { albumId: string; location: Location }): string =>
  filesUri(row.location.stories ? 'show' : 'album', row.albumId);

/** Its album, and the former one that approvals and blocks may name. */
function holdersOf({ albumId, formerAlbumId, location }: Copy & { location: Location }): string[] {
  const albums = [albumId, formerAlbumId ?? albumId].map((id) => albumUri({ albumId: id, location }));
  return [...albums, ...location.folders];
}

/**
 * Copies of one file are one item. A parent who copies a song into a children's folder means it to be heard, so
 * that copy speaks for the item, and those in parents-only folders add nothing but their explicit mark.
 */
function itemOf(view: View, id: string, copies: (Copy & { location: Location })[]): FileItems | null {
  const open = openOnes(copies);
  const own = open.filter((other) => itemIdOf(other) === id);
  // A jingle whose own place has gone is still the same sound in another.
  const speaking = own.length > 0 ? own : open;
  const copy = speaking.find(({ location }) => location.available) ?? speaking[0];
  if (!copy) return null;
  const uri = filesUri('track', id);
  const former = formerNamesOf(copy);
  const cover = coverKeyOf(copy);
  return withChapters(
    {
      kind: copy.location.stories ? 'episode' : 'track',
      uri,
      title: copy.title,
      artists: linesOf(copy.artists),
      album: copy.album,
      genres: linesOf(copy.genres),
      durationMs: copy.durationMs,
      recording: recordingUri(copy.sound),
      explicit: copies.some(isExplicit),
      otherCredits: [...new Set(speaking.flatMap((other) => otherCreditsOf(other, view.folders)))],
      within: [
        ...new Set([...speaking.flatMap(holdersOf), ...(id === copy.id ? [] : [filesUri('track', copy.id)])]),
      ],
      ...(former && { overlaps: [{ uri, ...former }] }),
      parentsOnly: copy.location.parentsOnly,
      available: copy.location.available,
      cover: cover && coverUrl(FILES_SCHEME, cover),
      emoji: null,
    },
    chaptersOf(copy),
  );
}

/** The files with these ids, in the same order, less the unknown ones. */
export async function fileItemsOf(view: View, ids: string[]): Promise<FileItems[]> {
  const items: FileItems[] = [];
  const distinct = [...new Set(ids)];
  for (let start = 0; start < distinct.length; start += BATCH_SIZE) {
    if (start > 0) await yieldToEventLoop();
    const batch = distinct.slice(start, start + BATCH_SIZE);
    const rows = view.all<Copy>(
      `SELECT *, ${COVER_COLUMN}
       FROM files WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id, n`,
      JSON.stringify(batch.map(baseIdOf)),
    );
    const copies = Map.groupBy(located(view, rows), ({ id }) => id);
    items.push(...batch.flatMap((id) => itemOf(view, id, copies.get(baseIdOf(id)) ?? []) ?? []));
  }
  return items;
}

/** The items with these ids, whole files or chapters, in the same order, less the unknown ones. */
export async function itemsOf(view: View, ids: string[]): Promise<Item[]> {
  const files = await fileItemsOf(view, ids.map(fileIdOf));
  const byUri = new Map(
    files.flatMap(({ whole, listed }) => [whole, ...listed]).map((item) => [item.uri, item]),
  );
  return [...new Set(ids)].flatMap((id) => byUri.get(filesUri('track', id)) ?? []);
}
