import { readFileSync, renameSync, truncateSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isMarkedExplicit, parseTags } from '#electron/library/scan/tags.ts';
import { writeAudioFile, writePicture } from '#tests/support/audioFiles.ts';
import { householdWith, titles } from './household.ts';

const MIMES = {
  flac: 'audio/flac',
  m4a: 'audio/mp4',
  m4b: 'audio/mp4',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  opus: 'audio/ogg',
  wav: 'audio/wav',
};
const FORMATS = Object.keys(MIMES);
const tagged = { title: 'Été', artist: 'Zoé', album: 'Les saisons', genre: 'Chanson', cover: 'red' };
const eachFormat = (name: string, file: object) =>
  Object.fromEntries(FORMATS.map((format) => [`Musique/${format}/${name}.${format}`, file]));
const keyOf = (cover: string | null | undefined) => cover!.split('/').at(-1)!;

test('every format gives its tags, length, cover, explicit mark and file', async () => {
  const { app, add, open, at } = await householdWith({
    ...eachFormat('a', tagged),
    ...eachFormat('b', { hertz: 600, title: 'Gros mots', explicit: true }),
  });
  const items = await open((await add('Musique')).uri);
  const played = [];
  for (const item of items) {
    const file = await app.services.catalogue.openAudio(item.uri, { signal: new AbortController().signal });
    played.push(file?.mime);
    expect(item.durationMs / 2000).toBeCloseTo(1, 0.8);
    if (item.title === 'Gros mots') {
      expect(item).toMatchObject({ explicit: true, cover: null });
      continue;
    }
    expect(item).toMatchObject({
      title: 'Été',
      artists: ['Zoé'],
      album: 'Les saisons',
      genres: ['Chanson'],
      explicit: false,
    });
    expect(file?.path.startsWith(at('Musique'))).toBe(true);
  }
  // The M4A and the M4B hold the same sound under the same title, so they are one item.
  expect(new Set(played)).toEqual(new Set(Object.values(MIMES)));
  expect(items).toHaveLength(2 * (FORMATS.length - 1));
  expect(await app.call('library.overview')).toMatchObject({ files: 2 * FORMATS.length, badFiles: 0 });

  const covers = new Set(items.flatMap(({ cover }) => cover ?? []));
  expect(covers.size).toBe(1);
  const cover = await app.services.catalogue.cover('local', keyOf([...covers][0]));
  expect(cover?.mime).toBe('image/png');
  expect(Buffer.from(cover!.bytes)).toEqual(readFileSync(await writePicture(at('red.png'), 'red')));
});

test('a file cut short is listed as such, in every format that announces its length', async () => {
  const { app, add, at } = await householdWith(eachFormat('a', tagged));
  for (const format of FORMATS) {
    const path = at(`Musique/${format}/a.${format}`);
    truncateSync(path, Math.floor(statSync(path).size * 0.4));
  }
  await add('Musique');
  expect(await app.call('library.badFiles')).toEqual(
    FORMATS.map((format) => ({ path: expect.stringContaining(`a.${format}`), reason: 'truncated' })),
  );
});

test('retagging keeps the identity of a file in every format', async () => {
  const home = await householdWith(eachFormat('a', tagged));
  const folder = await home.add('Musique');
  const uris = async () => (await home.open(folder.uri)).map(({ uri }) => uri).sort();
  const before = await uris();
  for (const format of FORMATS) {
    await writeAudioFile(home.at(`Musique/${format}/a.${format}`), { title: 'Automne' });
  }
  await home.rescan();
  expect(new Set(titles(await home.open(folder.uri)))).toEqual(new Set(['Automne']));
  expect(await uris()).toEqual(before);
});

test('the bytes, not the extension, say what a file is', async () => {
  const { app, add, open, at } = await householdWith({ 'Musique/a.m4a': tagged });
  renameSync(at('Musique/a.m4a'), at('Musique/a.MP3'));
  const [item] = await open((await add('Musique')).uri);
  expect(item?.title).toBe('Été');
  expect(await app.services.catalogue.openAudio(item!.uri, { signal: new AbortController().signal })).toEqual(
    {
      path: at('Musique/a.MP3'),
      mime: 'audio/mp4',
      release: expect.any(Function),
    },
  );
});

test('the explicit mark is read under each of its usual names, and a clean edit is not marked', async () => {
  const { at } = await householdWith({ 'a.mp3': tagged });
  const metadata = await parseTags(at('a.mp3'), 'audio/mpeg', {});
  const marked = (id: string, value: unknown) =>
    isMarkedExplicit({ ...metadata, native: { any: [{ id, value }] } } as typeof metadata);

  expect([
    marked('rtng', 4),
    marked('TXXX:itunesadvisory', ['1']),
    marked('----:com.apple.iTunes:ITUNESADVISORY', '1'),
    marked('EXPLICIT', 'True'),
    marked('TXXX:Parental Advisory', 'Explicit'),
  ]).not.toContain(false);
  expect([
    marked('rtng', 2),
    marked('ITUNESADVISORY', '0'),
    marked('EXPLICIT', 'false'),
    marked('TRACKNUMBER', '1'),
  ]).not.toContain(true);
});

test("a directory's picture covers its discs; a huge or false picture is never served", async () => {
  const { app, add, shelf, at } = await householdWith({
    'Musique/Double/CD 1/un.mp3': {},
    'Musique/Double/CD 2/deux.mp3': {},
    'Musique/Faux/trois.mp3': {},
    'Musique/Immense/quatre.mp3': {},
  });
  await writePicture(at('Musique/Double/Folder.jpg'), 'blue');
  await writePicture(at('Musique/Double/verso.png'), 'red');
  writeFileSync(at('Musique/Faux/cover.png'), '<svg width="9" height="9"><script>alert(1)</script></svg>');
  const immense = readFileSync(at('Musique/Double/verso.png'));
  immense.writeUInt32BE(60_000, 16);
  immense.writeUInt32BE(60_000, 20);
  writeFileSync(at('Musique/Immense/cover.png'), immense);
  await add('Musique');

  const albums = await shelf('album');
  expect(albums).toMatchObject([{ title: 'Double', total: 2 }, { title: 'Faux' }, { title: 'Immense' }]);
  const keys = [...albums.map(({ cover }) => keyOf(cover)), '../../family.db'];
  const pictures = await Promise.all(keys.map((key) => app.services.catalogue.cover('local', key)));
  expect(pictures.map((picture) => picture?.mime)).toEqual(['image/jpeg', undefined, undefined, undefined]);
});

test('a file with oversized tags is listed without being parsed', async () => {
  const { app, add, at } = await householdWith({ 'Musique/a.mp3': {} });
  writeFileSync(at('Musique/a.mp3'), Buffer.from([...Buffer.from('ID3'), 3, 0, 0, 32, 0, 0, 0]));
  truncateSync(at('Musique/a.mp3'), 65 * 2 ** 20);
  await add('Musique');
  expect(await app.call('library.badFiles')).toMatchObject([{ reason: 'oversizedTags' }]);
});
