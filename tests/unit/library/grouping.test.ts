import { expect, test } from 'vitest';
import type { FileToGroup } from '#electron/library/grouping/clues.ts';
import { groupFiles } from '#electron/library/grouping/index.ts';
import { coverAmong } from '#electron/library/scan/dirCover.ts';
import { asTyped } from '#electron/library/scan/tagText.ts';

type Tags = Partial<FileToGroup>;
type Files = Record<string, Tags>;

/** Files named after their titles, numbered from `first` when it is given. */
const dir = (path: string, titles: string[], tags: Tags = {}, first?: number): Files =>
  Object.fromEntries(
    titles.map((title, at) => [
      `${path}/${title}`,
      { track: first === undefined ? null : first + at, ...tags },
    ]),
  );

function filesOf(files: Files): FileToGroup[] {
  return Object.entries(files).map(([path, tags]) => {
    const dirs = path.split('/');
    const blank = { title: '', album: '', albumArtist: '', artist: '', disc: null, track: null, year: null };
    const stories = dirs[0] !== 'Musique';
    return {
      ...blank,
      compilation: false,
      chaptered: false,
      folderId: dirs[0]!,
      id: path,
      stories,
      name: dirs.pop()!,
      dirs,
      ...tags,
    };
  });
}

const described = (files: FileToGroup[]) =>
  groupFiles(files)
    .map(({ name, tracks }) => `${name}: ${tracks.map(({ title }) => title).join(', ')}`)
    .sort();

const bain = { album: 'Bain', compilation: true };
const various = { album: 'Comptines', albumArtist: 'Various Artists' };
const hibou = { album: 'Club Hibou', albumArtist: 'Eva' };

const CASES: [string, Files, string[]][] = [
  [
    'a compilation in one directory',
    {
      'Musique/Goûter/b': { album: 'Goûter', artist: 'Ana', track: 1 },
      'Musique/Goûter/a': { album: 'Goûter', artist: 'Bob', track: 2 },
    },
    ['Goûter: b, a'],
  ],
  [
    'a compilation whose tracks each have an album artist',
    {
      'Musique/Goûter/a': { album: 'Goûter', albumArtist: 'Ana', track: 1 },
      'Musique/Goûter/b': { album: 'Goûter', albumArtist: 'Bob', track: 2 },
    },
    ['Goûter: a, b'],
  ],
  [
    'a flagged compilation in its artists’ directories, each song with its year',
    {
      ...dir('Musique/Zoé/Bain', ['a'], { ...bain, year: 1998 }, 1),
      ...dir('Musique/Bob/Bain', ['b'], { ...bain, year: 2004 }, 2),
    },
    ['Bain: a, b'],
  ],
  [
    'a compilation by « Artistes divers » in its artists’ directories',
    {
      ...dir('Musique/Zoé/Comptines', ['a'], various, 1),
      ...dir('Musique/Bob/Comptines', ['b'], { ...various, albumArtist: 'Artistes divers' }, 2),
    },
    ['Comptines: a, b'],
  ],
  [
    'one name, two artists',
    {
      ...dir('Musique/Ana/Best of', ['a'], { album: 'Best of', artist: 'Ana' }, 1),
      ...dir('Musique/Bob/Best of', ['b'], { album: 'Best of', artist: 'Bob' }, 2),
    },
    ['Best of: a', 'Best of: b'],
  ],
  [
    'one name, two artists, loose in one directory',
    {
      ...dir('Musique', ['a', 'b'], { album: 'Best of', artist: 'Ana' }, 1),
      ...dir('Musique', ['c', 'd'], { album: 'Best of', artist: 'Bob' }, 1),
    },
    ['Best of: a, b', 'Best of: c, d'],
  ],
  [
    'two compilations of one name whose numbers repeat',
    {
      ...dir('Musique/Comptines (2004)', ['a', 'b'], various, 1),
      ...dir('Musique/Comptines (2015)', ['c', 'd'], various, 1),
    },
    ['Comptines: a, b', 'Comptines: c, d'],
  ],
  [
    'two incomplete compilations of one name and different years',
    {
      ...dir('Musique/Comptines 1', ['a', 'b'], { ...various, year: 2004 }, 1),
      ...dir('Musique/Comptines 2', ['c', 'd'], { ...various, year: 2015 }, 5),
    },
    ['Comptines: a, b', 'Comptines: c, d'],
  ],
  [
    'an album artist on some files',
    {
      ...dir('Musique/x', ['a', 'b', 'c'], { album: 'Marelle', albumArtist: 'Lou' }, 1),
      'Musique/x/b': { album: 'MARELLE', track: 2 },
    },
    ['Marelle: a, b, c'],
  ],
  [
    'a file with no number, and one with no tags',
    {
      ...dir('Musique/Ballet', ['Ouverture', 'Finale'], { album: 'Ballet' }, 1),
      'Musique/Ballet/Bonus': { album: 'Ballet' },
      'Musique/Ballet/Rappel': {},
    },
    ['Ballet: Ouverture, Finale, Bonus, Rappel'],
  ],
  [
    'a file whose number is only in its name',
    { 'Musique/x/01 a': { track: 1 }, 'Musique/x/02 b': {}, 'Musique/x/03 c': { track: 3 } },
    ['x: 01 a, 02 b, 03 c'],
  ],
  [
    'every chapter numbered 1',
    dir('Livres/x', ['Chap 10', 'Chap 2', 'Chap 1'], { track: 1 }),
    ['x: Chap 1, Chap 2, Chap 10'],
  ],
  [
    'discs in tags, in directories of any name',
    {
      ...dir('Musique/Bal/Matin', ['b'], { album: 'Bal', artist: 'Trio', disc: 1 }, 1),
      ...dir('Musique/Bal/Après-midi', ['a'], { album: 'Bal', artist: 'Trio', disc: 2 }, 1),
    },
    ['Bal: b, a'],
  ],
  ...[
    'Le Dragon/CD #',
    'Le Dragon/Cd_#',
    'Le Dragon/Le Dragon (Disc 0#)',
    'Le Dragon - Disque #',
    'Le Dragon [CD# sur 3]',
    'Le Dragon/CD # - Suite',
  ].map((form): (typeof CASES)[number] => [
    `discs in directories named ${form}`,
    { ...dir(`Livres/${form.replace('#', '10')}`, ['a']), ...dir(`Livres/${form.replace('#', '2')}`, ['b']) },
    ['Le Dragon: b, a'],
  ]),
  ['the faces of a cassette', { 'Livres/Pipo/Face B/a': {}, 'Livres/Pipo/Face A/b': {} }, ['Pipo: b, a']],
  [
    'names that only look like discs',
    { 'Livres/CD 20 chansons/a': {}, 'Livres/Face à face/b': {} },
    ['CD 20 chansons: a', 'Face à face: b'],
  ],
  [
    'discs in the album tag, each marked disc 1',
    {
      ...dir('Livres/x', ['b'], { album: 'Le Phare - CD1', disc: 1 }, 1),
      ...dir('Livres/x', ['a'], { album: 'Le Phare (disque 2)', disc: 1 }, 1),
    },
    ['Le Phare: b, a'],
  ],
  [
    'volumes that name their series',
    {
      'Livres/Pirates/Tome 1/a': {},
      'Livres/Pirates/Tome II - Le Port/CD1/b': {},
      'Livres/Fées/Saison 1/Vol. 2/c': {},
      'Livres/Ogres/01/d': {},
      'Livres/Loups/Tome 3/e': { album: 'Tome 3' },
      'Lutins/T1/f': {},
    },
    [
      'Fées – Saison 1 – Vol. 2: c',
      'Loups – Tome 3: e',
      'Lutins – T1: f',
      'Ogres – 01: d',
      'Pirates – Tome 1: a',
      'Pirates – Tome II - Le Port: b',
    ],
  ],
  ['a volume of no series', { 'Livres/Tome 1/a': {} }, ['Tome 1: a']],
  ...['Album inconnu', 'Unknown Album (12/03/2009 2:22:10 PM)', 'Audio CD', 'Sans titre'].map(
    (album): (typeof CASES)[number] => [
      `rips tagged ${album}`,
      {
        ...dir('Livres/Le Loup', ['a'], { album, albumArtist: 'Artiste inconnu' }, 1),
        ...dir('Livres/Le Marin/MP3', ['b'], { album, albumArtist: 'Artiste inconnu' }, 2),
      },
      ['Le Loup: a', 'Le Marin: b'],
    ],
  ),
  [
    'placeholder titles',
    {
      'Livres/x/01 Le port': { title: 'Piste 01' },
      'Livres/x/02 Piste 02': { title: 'Piste 02' },
      'Livres/x/03': { title: '1789' },
    },
    ['x: Le port, Piste 02, 1789'],
  ],
  [
    'one title on every chapter',
    dir('Livres/x', ['01 Le départ', '02 - Le retour'], { title: 'Le Voyage' }, 1),
    ['x: Le départ, Le retour'],
  ],
  [
    'one title on every chapter, and files that are only numbered',
    dir('Livres/x', ['01', '02'], { title: 'Le Voyage' }),
    ['x: Le Voyage – Partie 1, Le Voyage – Partie 2'],
  ],
  [
    'two interludes in an album',
    { ...dir('Musique/x', ['a', 'b', 'c'], { title: 'Interlude' }, 1), 'Musique/x/b': { track: 2 } },
    ['x: Interlude, b, Interlude'],
  ],
  ...[1, undefined].map((first): (typeof CASES)[number] => [
    `a series as the album of each book, ${first ? 'with' : 'without'} track numbers`,
    {
      ...dir('Livres/Hibou/1 - La Grotte', ['a', 'b'], hibou, first),
      ...dir('Livres/Hibou/2 - Le Volcan', ['c', 'd'], hibou, first),
    },
    ['Club Hibou – 1 - La Grotte: a, b', 'Club Hibou – 2 - Le Volcan: c, d'],
  ]),
  [
    'an author, then books',
    { 'Livres/Paul/Le Renard/a': {}, 'Livres/Paul/La Taupe/b': {} },
    ['La Taupe: b', 'Le Renard: a'],
  ],
  [
    'two books of one name',
    { 'Livres/Paul/Contes/a': {}, 'Livres/Jeanne/Contes/b': {} },
    ['Contes (Jeanne): b', 'Contes (Paul): a'],
  ],
  [
    'books of one file each',
    {
      'Livres/x': { chaptered: true, title: 'Le Loup' },
      'Livres/La Fée': { chaptered: true },
      'Livres/Le Chat/livre': { chaptered: true },
    },
    ['La Fée: La Fée', 'Le Chat: livre', 'Le Loup: Le Loup'],
  ],
];

test.each(CASES)('%s', (_, files, albums) => expect(described(filesOf(files))).toEqual(albums));

test('the order in which files are found changes nothing', () => {
  for (const [, files, albums] of CASES) expect(described(filesOf(files).reverse())).toEqual(albums);
});

test('a file that comes again under another number is a repeat, and a copy is not', () => {
  const [album] = groupFiles(
    filesOf({
      'Livres/x/01': { id: 'bell', track: 1 },
      'Livres/x/02': { id: 'page', track: 2 },
      'Livres/x/02 (copie)': { id: 'page', track: 2 },
      'Livres/x/03': { id: 'bell', track: 3 },
    }),
  );
  expect(album!.tracks.map(({ repeats }) => repeats)).toEqual([1, 0, 0, 0]);
});

test.each([
  ['Le c\x9cur de l\x92âne', 'Le cœur de l’âne'],
  ['\x8cuf\x85 \x93dur\x94', 'Œuf… “dur”'],
  ['La fÃ©e prÃ©fÃ©rÃ©e', 'La fée préférée'],
  ['Ma sÅ\x93ur, lâ\x80\x99Ã©toile', 'Ma sœur, l’étoile'],
  ['Ma sÅ“ur, lâ€™Ã©toile', 'Ma sœur, l’étoile'],
  ['Me voilÃ', 'Me voilà'],
  ['l\u02bcours', 'l’ours'],
  ['SÃO JOÃO, Âne', 'SÃO JOÃO, Âne'],
])('the tag %j reads %s', (tag, text) => expect(asTyped(tag)).toBe(text));

test.each([
  [['Lou - Recto verso - Back.jpg', 'Lou - Recto verso - Front.jpg'], 1],
  [['AlbumArtSmall.jpg', 'Folder.jpg'], 1],
  [['back cover.png', 'cd.png', 'Front Cover.png'], 2],
  [['Pipo_verso.JPG', 'Pipo_recto.JPG'], 1],
  [['Pipo (dos).jpg', 'Pipo.jpg'], 1],
  [['Recto verso.jpg', 'a.mp3'], 0],
  [['plage.jpg', 'mamie.jpg'], -1],
])('the cover among %j is number %d', (names, rank) => {
  expect(coverAmong(names.map((name) => ({ name })))?.name).toBe(names[rank]);
});
