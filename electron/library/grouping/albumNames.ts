import { spelling } from '../identity.ts';
import { type Gathered, sole } from './gathering.ts';
import { isOnlyPart, isOnlyVolume, isTelling, isVarious, mentions, startsWithVolume } from './labels.ts';

const joined = (...names: (string | undefined)[]): string => names.filter(Boolean).join(' – ');

/** The nearest directory that names something, and the volumes below it: « Les Pirates – Saison 1 – Tome 2 ». */
function nameAmong(dirs: string[]): string {
  const telling = dirs.filter(isTelling);
  const series = telling.findLastIndex((dir) => !startsWithVolume(dir));
  const [name = '', ...volumes] = telling.slice(Math.max(0, series));
  return volumes.some((volume) => mentions(volume, name)) ? joined(...volumes) : joined(name, ...volumes);
}

function ownName({ members, isWholeBook }: Gathered): string {
  const first = members.find(({ album }) => album !== '') ?? members[0];
  if (!first) return '';
  const { home, file } = first;
  const name = isWholeBook ? file.title || file.name : first.album;
  if (isOnlyVolume(name) || (isWholeBook && isOnlyPart(name)))
    return joined(nameAmong(home.filter((dir) => !mentions(dir, name) && !isOnlyVolume(dir))), name);
  if (name !== '') return name;
  // The family's folder itself, « Musique » or not, is what they call its loose files.
  return (
    (home.length > 1 && nameAmong(home.slice(isTelling(home.at(-1) ?? '') ? 0 : 1))) || (home.at(-1) ?? '')
  );
}

const homeOf = ({ members }: Gathered): string[] => members[0]?.home ?? [];
const dirOf = (album: Gathered): string => homeOf(album).at(-1) ?? '';
const artistOf = ({ members }: Gathered): string | undefined =>
  sole(
    members.map(({ albumArtist, file }) =>
      albumArtist && !isVarious(albumArtist) ? albumArtist : file.artist,
    ),
  );

/** The name that each album of a series has by its directory, when their tags give only the series'. */
function volumeNames(name: string, albums: Gathered[]): string[] | null {
  const dirs = albums.map(dirOf);
  const areSiblings = new Set(albums.map((album) => homeOf(album).slice(0, -1).join('\0'))).size === 1;
  const artists = new Set(albums.map(artistOf));
  if (!areSiblings || artists.size > 1 || new Set(dirs).size < dirs.length) return null;
  const isVolume = (dir: string): boolean => isTelling(dir) && !mentions(dir, name) && !artists.has(dir);
  return dirs.every(isVolume) ? dirs.map((dir) => joined(name, dir)) : null;
}

/** A child picks a book by its name, and a parent blocks it by its name, so no two books have the same. */
function bookNames(name: string, books: Gathered[]): string[] {
  const marks: ((book: Gathered, rank: number) => string | number | null | undefined)[] = [
    artistOf,
    dirOf,
    (book) => homeOf(book).at(-2),
    ({ members }) => sole(members.map(({ file }) => file.year)),
    (_, rank) => rank + 1,
  ];
  const telling = marks
    .map((mark) => books.map((book, rank) => String(mark(book, rank) ?? '')))
    .find((values) => !values.includes('') && new Set(values.map(spelling)).size === books.length);
  return (telling ?? []).map((mark) => (mentions(mark, name) ? mark : `${name} (${mark})`));
}

const contentsOf = ({ members }: Gathered): string =>
  [...new Set(members.map(({ file }) => file.id))].sort().join();

export function albumNames(albums: Gathered[]): Map<Gathered, string> {
  const names = new Map(albums.map((album) => [album, ownName(album)]));

  function rename(among: Gathered[], better: (name: string, namesakes: Gathered[]) => string[] | null): void {
    for (const namesakes of Map.groupBy(among, (album) => spelling(names.get(album) ?? '')).values()) {
      const [first, second] = namesakes;
      if (!first || !second || new Set(namesakes.map(contentsOf)).size === 1) continue;
      const renamed = better(names.get(first) ?? '', namesakes);
      for (const [rank, album] of namesakes.entries())
        names.set(album, renamed?.[rank] ?? names.get(album) ?? '');
    }
  }

  rename(albums, volumeNames);
  rename(
    albums.filter(({ members }) => members.some(({ file }) => file.stories)),
    bookNames,
  );
  return names;
}
