import { randomBytes } from 'node:crypto';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { type Files, newImporter, workbookOf, zipOf } from './importer.ts';

/** December counts for the next year, so "Été, encore" wins 1990 by 5 points to 4 and 3. */
const WEEKS: [string, number, string, string][] = [
  ['1989-12-02', 1, 'Été, encore', 'Zoé & les Lucioles'],
  ['1989-12-02', 2, 'Le "grand" vélo', 'Bastien'],
  ['1989-12-02', 3, "L'écho", 'Maëlle'],
  ['1990-03-17', 1, "L'écho", 'Maëlle'],
  ['1990-03-17', 2, 'Été, encore', 'Zoé & les Lucioles'],
  ['1990-03-17', 3, 'Le "grand" vélo', 'Bastien'],
];
const YEAR = ['Été, encore / Zoé & les Lucioles', "L'écho / Maëlle", 'Le "grand" vélo / Bastien'];
const HEADER = ['date', 'rank', 'title', 'artist'];

const quote = (cell: string | number): string =>
  /[,"]/.test(`${cell}`) ? `"${`${cell}`.replaceAll('"', '""')}"` : `${cell}`;
const table = (rows: (string | number)[][], separator = ','): string =>
  rows.map((row) => `${row.map(quote).join(separator)}\n`).join('');
const dated = (...dates: (string | number)[]) => [
  HEADER,
  ...WEEKS.map(([, ...rest], index) => [dates[Math.floor(index / 3)] ?? '', ...rest]),
];
const CSV = table([HEADER, ...WEEKS]);
const records = WEEKS.map(([date, rank, title, artist]) => ({ date, rank, title, artist }));
const songsOf = (week: number) =>
  WEEKS.slice(week * 3, week * 3 + 3).map(([, this_week, song, artist]) => ({ song, artist, this_week }));
const undated = (week: number): string =>
  table([HEADER.slice(1), ...WEEKS.slice(week * 3, week * 3 + 3).map((row) => row.slice(1))]);

const SAVED: Record<string, Files> = {
  'as CSV': { 'a.csv': CSV },
  'with semicolons and French names': {
    'a.csv': table([['Semaine du', 'N°', 'TITRE ', 'Interprète'], ...WEEKS], ';'),
  },
  'with tabs and no quoting': { 'a.csv': [HEADER, ...WEEKS].map((row) => row.join('\t')).join('\r') },
  'with its columns reversed': {
    'a.csv': table(
      [HEADER, ...WEEKS].map((row) => row.toReversed()),
      ', ',
    ),
  },
  'under a title, with empty rows': {
    'a.csv': `sep=,\nMon "top; 1990\n\n${CSV.replaceAll('\n', '\r\n,,,\n \n')}`,
  },
  'twice over, end to end': { 'a.csv': CSV + CSV },
  'with a BOM': { 'a.csv': `\ufeff${CSV}` },
  'in UTF-16': { 'a.txt': iconv.encode(CSV, 'utf-16le', { addBOM: true }) },
  'in big-endian UTF-16': { 'a.txt': iconv.encode(CSV, 'utf-16be', { addBOM: true }) },
  'in Windows-1252': { 'a.csv': iconv.encode(CSV, 'windows-1252') },
  'in Windows-1252, with its first accent far down': {
    'a.csv': iconv.encode(CSV.replace('\n', `\n${',,,\n'.repeat(40_000)}`), 'windows-1252'),
  },
  'with the first and last day of each week': {
    'a.csv': table([
      ['start', 'end', ...HEADER.slice(1)],
      ...WEEKS.map(([date, ...rest], at) => [at < 3 ? '26 November 1989' : '11 March 1990', date, ...rest]),
    ]),
  },
  'with a range of days': { 'a.csv': table(dated('1989-12-02 - 1989-12-08', '1990-03-17--1990-03-23')) },
  'with padded column names': {
    'a.csv': table([['date', 'rank', 'titleClean', 'Primary_Artist'], ...WEEKS]),
  },
  'with best ranks and weeks beside the ranks': {
    'a.csv': table([[...HEADER, 'peak', 'weeks'], ...WEEKS.map((row, at) => [...row, 1, at + 1])]),
  },
  'beside a chart of albums': {
    'w/singles.csv': CSV,
    'w/Top Albums.csv': table([HEADER, ['1990-03-17', 1, 'En concert', 'Bastien']]),
  },
  'in Windows-1252, then added to in UTF-8': {
    'a.csv': Buffer.concat([
      iconv.encode(table([HEADER, ...WEEKS.slice(0, 3)]), 'windows-1252'),
      Buffer.from(table(WEEKS.slice(3))),
    ]),
  },
  'after a program took its UTF-8 for Latin-1': { 'a.csv': Buffer.from(CSV).toString('latin1') },
  'with a space after most separators': { 'a.csv': table([HEADER, ...WEEKS], ', ').replace(', "', ',"') },
  'with one week typed in another case': {
    'a.csv': CSV.replace('Bastien', 'bastien').replace('Maëlle', 'MAËLLE'),
  },
  'as a word processor would': {
    'a.csv': CSV.normalize('NFD').replaceAll("'", '’').replaceAll(' ', '\u00a0'),
  },
  'with decimal commas': {
    'a.csv': table([HEADER, ...WEEKS.map(([date, rank, ...rest]) => [date, `${rank},0`, ...rest])], ';'),
  },
  'day first, shown by a later row': { 'a.csv': table(dated('02/12/1989', '17/03/1990')) },
  'month first, shown by a later row': { 'a.csv': table(dated('12/2/89', '3/17/90')) },
  'with French months': { 'a.csv': table(dated('2-déc.-89', 'samedi 17 mars 1990')) },
  'with English months and times': { 'a.csv': table(dated('December 2nd, 1989', '1990-03-17T00:00:00Z')) },
  'with week numbers': {
    'a.csv': table([
      ['annee', 'semaine', ...HEADER.slice(1)],
      ...WEEKS.map(([, ...rest], at) => [...(at < 3 ? [1989, 49] : [1990, 11]), ...rest]),
    ]),
  },
  'as a folder, dated by file names': {
    'w/top-1989-12-02.csv': undated(0),
    'w/sub/19900317.csv': undated(1),
    'w/notes.txt': 'Bonjour',
  },
  'as a zip': { 'a.zip': zipOf({ 'in/a.csv': CSV, '__MACOSX/in/._a.csv': 'x', 'README.md': 'x' }) },
  'as flat JSON': { 'a.json': JSON.stringify(records) },
  'as JSON lines': { 'a.jsonl': records.map((record) => JSON.stringify(record)).join('\n') },
  'as JSON weeks, dated before or after their songs': {
    'a.json': JSON.stringify([
      { date: '1989-12-02', data: songsOf(0) },
      { title: 'Top', data: songsOf(1), date: '1990-03-17' },
    ]),
  },
  'as JSON keyed by date': {
    'a.json': JSON.stringify({ '1989-12-02': songsOf(0), '1990-03-17': songsOf(1) }),
  },
  'as a workbook': {
    'a.xlsx': workbookOf({ Notes: [['Bonjour']], Top: dated(32_844, 32_949).map((row) => ['', ...row]) }),
  },
  'as an old Mac workbook in a zip': {
    'a.zip': zipOf({ 'a.xlsx': workbookOf({ Top: dated(31_382, 31_487) }, true) }),
  },
};

describe('one chart gives the same year', () => {
  test.for(Object.entries(SAVED))('%s', async ([, files]) => {
    const importer = newImporter();
    expect(await importer.add(files)).toMatchObject({ added: 6, skipped: 0 });
    expect(importer.songs(1990)).toEqual(YEAR);
    expect(importer.charts.coverage()).toHaveLength(1);
  });
});

const REFUSED: [string, Files, RegExp][] = [
  ['an empty file', { 'a.csv': '' }, /a\.csv.*vide/],
  ['column names alone', { 'a.csv': 'year,rank,title,artist\n' }, /aucune ligne/],
  ['no column names', { 'a.csv': '1990,1,Vélo,Zoé\n' }, /noms de colonnes/],
  ['no artist', { 'a.csv': 'year,rank,title\n1990,1,Vélo\n' }, /colonne de l’artiste.*year, rank, title/],
  ['weeks with no rank', { 'a.csv': 'date,title,artist\n1990-03-17,Vélo,Zoé\n' }, /colonne du rang/],
  [
    'weeks with no date',
    { '1990.csv': 'rank,title,artist,last week\n1,Vélo,Zoé,2\n' },
    /hebdomadaire sans date/,
  ],
  [
    'many charts in one year',
    { '1990.csv': `rank,title,artist\n${'1,Vélo,Zoé\n'.repeat(5)}` },
    /plusieurs classements/,
  ],
  [
    'both orders of day and month',
    { 'a.csv': table(dated('25/12/1989', '3/17/1990')) },
    /25\/12\/1989.*ligne 2.*3\/17\/1990.*ligne 5/,
  ],
  [
    'no date that exists',
    { 'a.csv': table(dated('31/02/1990', 'hier')) },
    /illisible.*31\/02\/1990.*ligne 2/,
  ],
  ['a row over the limit', { 'a.csv': `${CSV}${'x'.repeat(1_200_000)}` }, /ligne 8 dépasse.*1.Mo/],
  ['a JSON value over the limit', { 'a.json': `[{"title": "${'x'.repeat(1_200_000)}` }, /1.Mo/],
  ['cut JSON', { 'a.json': JSON.stringify(records).slice(0, -20) }, /JSON est mal formé/],
  [
    'a large picture in a zip',
    { 'a.zip': zipOf({ 'a.csv': randomBytes(900_000).fill(0, 0, 100) }) },
    /pas du texte/,
  ],
  ['UTF-16 with no BOM', { 'a.txt': iconv.encode(CSV, 'utf-16be') }, /en UTF-8/],
  ['a chart named for albums', { 'top_albums_1990.csv': CSV }, /classement d’albums/],
  [
    'a chart with a column of albums',
    { 'a.csv': 'year,rank,album,artist\n1990,1,Live,Zoé\n' },
    /classement d’albums/,
  ],
  ['a cut zip', { 'a.zip': zipOf({ 'a.csv': CSV }).slice(0, -30) }, /endommagée/],
  ['an old workbook', { 'a.xls': Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 1) }, /\.xlsx/],
  ['a saved web page', { 'a.csv': '<!DOCTYPE html><title>Top</title>' }, /page web/],
  ['a picture', { 'a.csv': new Uint8Array(600) }, /pas du texte/],
];

test.for(REFUSED)('%s is refused with its cause', async ([, files, cause]) => {
  expect(await newImporter().attempt(files)).toMatchObject({
    status: 'failed',
    failure: { message: expect.stringMatching(cause) },
  });
});

test('names whose accents are lost are left out, with the cause', async () => {
  const content = iconv.encode(
    'year,rank,title,artist\n1990,1,Vélo,Max\n1990,2,Mer,Max\n1990,3,Mère,Max',
    'macintosh',
  );
  const importer = newImporter();
  const { files } = await importer.add({ 'a.csv': content });
  expect(files[0]?.skips).toMatchObject([{ reason: expect.stringContaining('UTF-8'), count: 2 }]);
  expect(importer.songs(1990)).toEqual(['Mer / Max']);
});

test('dates that read both ways are asked about, and the answer is used', async () => {
  const importer = newImporter();
  const files = { 'a.csv': table(dated('02/12/1989', '03/03/1990')) };
  expect(await importer.attempt(files)).toMatchObject({
    question: { about: 'dateOrder', message: expect.stringMatching(/02\/12\/1989.*ligne 2/) },
  });
  await importer.add(files, { answers: { dateOrder: 'monthFirst' } });
  expect(importer.charts.coverage().map(({ year }) => year)).toEqual([1989, 1990]);
});

test.for(['top.csv', 'top 1985-1993.csv', 'top-1990-export-2024-05-01.csv'])(
  'the year of %s is asked for',
  async (name) => {
    const importer = newImporter();
    expect(await importer.attempt({ [name]: undated(0) })).toMatchObject({
      question: { about: 'year', file: name },
    });
    await importer.add({ [name]: undated(0) }, { answers: { years: { [name]: 1990 } } });
    expect(importer.songs(1990)).toHaveLength(3);
  },
);
