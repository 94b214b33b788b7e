import { type Collection, COLLECTION_KINDS, coverUrl, MOSAIC_SIZE, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import { chaptersOf } from '../chapters/chapters.ts';
import { type Folder, nameOf } from '../folders/folder.ts';
import { artistIdOf, FILES_SCHEME, filesUri, itemIdOf, linesOf, partsOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { isInside, outermost } from '../nesting.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import { COVER_COLUMN, coverKeyOf } from './items.ts';
import { membersOf } from './members.ts';
import { countIn, openOnes, type Location, type View } from './view.ts';
import { isExplicit } from './writtenNames.ts';

type Columns = FileRow & { cover: string | null };
type Member = Columns & { id: string; location: Location };

const COLUMNS = `files.*, ${COVER_COLUMN}`;

function coversOf(members: Member[]): string[] {
  const keys = new Set(members.flatMap((member) => (isExplicit(member) ? [] : (coverKeyOf(member) ?? []))));
  return Array.from(keys.values().take(MOSAIC_SIZE), (key) => coverUrl(FILES_SCHEME, key));
}

/** The names that every member has. */
function shared(members: Member[], column: 'artists' | 'genres'): string[] {
  const [first = [], ...others] = Array.from(new Set(members.map((member) => member[column])), linesOf);
  return first.filter((name) => others.every((names) => names.includes(name)));
}

function itemCount(members: Member[]): number {
  const files = new Map(members.map((member) => [itemIdOf(member), member]));
  return files.values().reduce((sum, file) => sum + (chaptersOf(file).length || 1), 0);
}

function closedFilesIn(view: View, folder: Folder): number {
  const closed = view.folders.filter(
    ({ path, audience }) => audience === 'parents' && isInside(path, folder.path),
  );
  return outermost(closed).reduce((sum, inner) => sum + countIn(view, 'files', inner), 0);
}

async function folderCollection(
  view: View,
  uri: Uri,
  folder: Folder,
  listener: Listener,
): Promise<Collection | null> {
  const location = view.locationOf({ dir: folder.path });
  if (!location) return null;
  // A folder may hold the whole library: its first files are enough for a mosaic.
  const first = await membersOf<Columns>(view, uri, COLUMNS).next();
  const shown = first.done
    ? []
    : first.value.filter((member) => member.location.parentsOnly === location.parentsOnly);
  return {
    kind: 'folder',
    uri,
    title: nameOf(folder),
    artists: [],
    genres: [],
    explicit: false,
    within: location.folders.filter((other) => other !== uri),
    parentsOnly: location.parentsOnly,
    available: location.available,
    cover: null,
    emoji: folder.kind === 'stories' ? '📚' : '🎵',
    total: countIn(view, 'files', folder) - (listener.role === 'child' ? closedFilesIn(view, folder) : 0),
    mosaic: coversOf(shown),
  };
}

/** An album, show or artist. As soon as one of its files is open to children, only those files describe it. */
async function groupCollection(
  view: View,
  uri: Uri,
  kind: Collection['kind'],
  listener: Listener,
): Promise<Collection | null> {
  const members = (await Array.fromAsync(membersOf<Columns>(view, uri, COLUMNS))).flat();
  const speaking = openOnes(members);
  const [first] = speaking;
  if (!first) return null;
  const artist =
    kind === 'artist' && linesOf(first.artists).find((name) => artistIdOf(name) === partsOf(uri).id);
  const covers = coversOf(speaking);
  const { id } = partsOf(uri);
  const isFormer = kind !== 'artist' && first.albumId !== id;
  const formerIds = new Set(speaking.flatMap(({ formerAlbumId }) => formerAlbumId ?? []));
  formerIds.delete(id);
  return {
    kind,
    uri,
    title: artist || (isFormer && first.formerAlbum) || first.album,
    artists: artist ? [artist] : first.albumArtist ? [first.albumArtist] : shared(speaking, 'artists'),
    genres: shared(speaking, 'genres'),
    explicit: speaking.every(isExplicit),
    within: [...new Set(speaking.flatMap(({ location }) => location.folders))],
    parentsOnly: first.location.parentsOnly,
    available: speaking.some(({ location }) => location.available),
    cover: artist ? null : (covers[0] ?? null),
    emoji: null,
    total: itemCount(listener.role === 'parent' ? members : speaking),
    mosaic: covers,
    ...((kind === 'album' || kind === 'show') &&
      formerIds.size > 0 && { continues: Array.from(formerIds, (former) => filesUri(kind, former)) }),
  };
}

const COLLECTIONS_AT_A_TIME = 10;

/** The collections with these URIs, in the same order, less the unknown ones. */
export async function* collectionsOf(
  view: View,
  uris: Iterable<Uri> | AsyncIterable<Uri>,
  listener: Listener,
): AsyncGenerator<Collection> {
  let read = 0;
  for await (const uri of uris) {
    const { id, kind: named } = partsOf(uri);
    const kind = COLLECTION_KINDS.find((candidate) => candidate === named);
    const folder = kind === 'folder' && view.folders.find((candidate) => candidate.id === id);
    const collection = folder
      ? await folderCollection(view, uri, folder, listener)
      : kind && (await groupCollection(view, uri, kind, listener));
    if (collection) yield collection;
    if (++read % COLLECTIONS_AT_A_TIME === 0) await yieldToEventLoop();
  }
}
