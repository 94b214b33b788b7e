import { spelling } from '../identity.ts';
import { byKey } from '../naturalOrder.ts';
import type { FileToGroup } from './clues.ts';
import { isVarious } from './labels.ts';
import { isHomeOf, type Placed, taggedPosition } from './placing.ts';

/** Files that belong together. The key depends on where they lie, and on no other file. */
export interface Gathered<File extends FileToGroup = FileToGroup> {
  key: string;
  members: Placed<File>[];
  /** One file with chapters, which is a book by itself. */
  isWholeBook?: boolean;
}

const keyOf = (...parts: string[]): string => parts.join('\0');

/** The one value that those who have any share. */
export function sole<Value>(values: Value[]): Value | undefined {
  const [only, another] = new Set(values.filter(Boolean));
  return another === undefined ? only : undefined;
}

/** Two recordings claim one track number. */
export function numbersClash(members: Placed[]): boolean {
  const holders = new Map<number, string>();
  return members.some((member) => {
    const position = taggedPosition(member);
    if (position === null) return false;
    const holder = holders.get(position) ?? member.file.id;
    holders.set(position, holder);
    return holder !== member.file.id;
  });
}

const startsAtOne = (members: Placed[]): boolean => members.some(({ file }) => file.track === 1);

function isOneRun(members: Placed[]): boolean {
  const tracks = new Set(members.map(({ file }) => file.track ?? Infinity));
  return !numbersClash(members) && tracks.values().every((track) => track <= tracks.size);
}

/** Tells apart the albums of one name that lie loose in one directory. */
function apart<File extends FileToGroup>({ key, members }: Gathered<File>): Gathered<File>[] {
  const by = (mark: (member: Placed) => string): Gathered<File>[] =>
    Array.from(Map.groupBy(members, mark), ([value, some]) => ({ key: keyOf(key, value), members: some }));

  const isTagged = members.some(({ album }) => album !== '');
  const owners = new Set(members.map(({ albumArtist }) => albumArtist).filter(Boolean));
  // Some rippers give each track of a compilation its own album artist.
  if (isTagged && owners.size > 1 && !isOneRun(members))
    return by(({ albumArtist, file }) => spelling(albumArtist || file.artist));
  if (!numbersClash(members)) return [{ key, members }];

  const marks: ((member: Placed) => string)[] = isTagged
    ? [({ file }) => spelling(file.artist), ({ file }) => String(file.year)]
    : [({ file }) => file.album];
  const isAlbum = ({ members: some }: Gathered): boolean =>
    some.length > 1 && startsAtOne(some) && !numbersClash(some);
  return marks.map(by).find((albums) => albums.every(isAlbum)) ?? [{ key, members }];
}

/** The albums of one directory and of its discs. */
function inHome<File extends FileToGroup>(key: string, members: Placed<File>[]): Gathered<File>[] {
  const isWholeBook = ({ file, album, home }: Placed): boolean =>
    file.chaptered && album === '' && (file.title !== '' || members.length > 1 || home.length === 1);
  const books = members.filter(isWholeBook).map((book) => ({
    key: keyOf(key, '', ...book.file.dirs, book.file.name),
    members: [book],
    isWholeBook: true,
  }));

  // A file that lost its tags belongs to the album after which its directory is named.
  const only = sole(members.map(({ album }) => album)) ?? '';
  const adopter = only !== '' && isHomeOf(members[0]?.home ?? [], only) ? only : '';
  const byAlbum = Map.groupBy(
    members.filter((member) => !isWholeBook(member)),
    ({ album }) => spelling(album || adopter),
  );
  return [
    ...books,
    ...[...byAlbum].flatMap(([album, some]) => apart({ key: keyOf(key, album), members: some })),
  ];
}

const shelfOf = ({ file, home }: Placed): string => keyOf(file.folderId, ...home.slice(0, -1));

/** What the pieces of an album have in common when it is spread over directories, or null if nothing vouches for it. */
function bondOf({ members }: Gathered): string | null {
  const first = members.find(({ album }) => album !== '');
  if (!first) return null;
  const album = spelling(first.album);
  const owner = sole(members.map(({ albumArtist }) => albumArtist));
  if (owner && !isVarious(owner)) return keyOf(album, 'by', spelling(owner));
  if (owner || members.some(({ file }) => file.compilation)) return keyOf(album, 'various');
  const artist = sole(members.map(({ file }) => file.artist));
  return artist && first.disc ? keyOf(album, 'discs', spelling(artist), shelfOf(first)) : null;
}

/** Whether two pieces can be one album: a series and a common name, such as « Comptines », show in their numbers. */
function canJoin(album: Placed[], piece: Placed[]): boolean {
  const ids = new Set(album.map(({ file }) => file.id));
  const added = piece.filter(({ file }) => !ids.has(file.id));
  const both = [...album, ...added];
  if (added.length === 0) return true;
  if (numbersClash(both)) return false;

  const isCompilation = piece.every(({ albumArtist }) => albumArtist === '' || isVarious(albumArtist));
  const [year, otherYear] = [album, piece].map((some) => sole(some.map(({ file }) => file.year)));
  // A lone track may bear the year of its song rather than that of the compilation.
  const areWhole = album.length > 1 && piece.length > 1;
  const areDiscs = new Set(both.map(({ disc }) => disc)).size > 1;
  if (isCompilation && areWhole && !areDiscs && year && otherYear && year !== otherYear) return false;

  const isNumbered = areDiscs || [album, piece].every((some) => some.some(({ file }) => file.track));
  return isNumbered || !(areWhole || (both.every(({ file }) => file.stories) && sole(both.map(shelfOf))));
}

/** Which files make one album or book. */
export function gather<File extends FileToGroup>(members: Placed<File>[]): Gathered<File>[] {
  const homes = Map.groupBy(members, ({ file, home }) => keyOf(file.folderId, ...home));
  const pieces = [...homes].flatMap(([key, some]) => inHome(key, some)).sort(byKey(({ key }) => key));
  return [...Map.groupBy(pieces, bondOf)].flatMap(([bond, bound]) => {
    if (bond === null) return bound;
    const albums: Gathered<File>[] = [];
    for (const piece of bound) {
      const album = albums.find((other) => canJoin(other.members, piece.members));
      if (album) album.members = album.members.concat(piece.members);
      else albums.push(piece);
    }
    return albums;
  });
}
