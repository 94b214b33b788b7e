import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { finderAmong } from '#electron/library/playlistFiles/finder.ts';
import { readPlaylistFile } from '#electron/library/playlistFiles/read.ts';
import { signInChild } from '#tests/support/people.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { householdWith, titles, tones } from './household.ts';

const WANTED = ['Route/03 Arrivée.mp3', 'Route/01 Le cœur léger.mp3'];
const OTHERS = [
  'Route/02 Péage.mp3',
  'Loup/01 Piste 1.mp3',
  'Marin/01 Piste 1.mp3',
  '#1 Tube.mp3',
  'Соль/Один.mp3',
];

function read(save: (root: string) => string | Buffer) {
  const root = scratchFolder();
  const files = [...WANTED, ...OTHERS].map((id) => ({ id, path: join(root, id) }));
  writeFileSync(join(root, 'Vacances.m3u'), save(root));
  const { paths, ...rest } = readPlaylistFile(join(root, 'Vacances.m3u'), finderAmong(files));
  return { ...rest, found: paths.map((path) => files.find((file) => file.path === path)!.id) };
}

const lines = (write: (path: string) => string, end = '\n') => WANTED.map(write).join(end) + end;
const windows = (path: string) => path.replaceAll('/', '\\');
const plain = lines(String);

test.each<[string, (root: string) => string | Buffer]>([
  [
    'by hand',
    () => `\n  ./${WANTED[0]}  \n\n# Pour la route\n#Route/02 Péage.mp3\n${WANTED[1]}\n${WANTED[0]}`,
  ],
  [
    'by Winamp',
    () =>
      iconv.encode(`#EXTM3U\r\n${lines((path) => `#EXTINF:3,Air\r\n${windows(path)}`, '\r\n')}`, 'cp1252'),
  ],
  ['by dir /b', () => iconv.encode(lines(windows, '\r\n').replace('œ', '?'), 'cp850')],
  ['by Notepad', () => `\ufeff${plain}`],
  ['by PowerShell', () => iconv.encode(lines(windows, '\r\n'), 'utf16le', { addBOM: true })],
  ['by iTunes on a Mac', () => lines((path) => `/Users/zoe/Music/${path.normalize('NFD')}`, '\r')],
  ['by VLC', (root) => lines((path) => pathToFileURL(join(root, path)).href)],
  ['by VLC, beside the files', () => lines(encodeURI)],
  ['with « Copier en tant que chemin »', () => lines((path) => `"D:\\Ma musique\\${windows(path)}"`)],
  ['on a network drive, in capitals', () => lines((path) => `\\\\NAS\\SONS\\${windows(path).toUpperCase()}`)],
  ['in another directory', () => lines((path) => `../../Musique/${path}`)],
  ['before the files were converted', () => plain.replaceAll('.mp3', '.wma')],
  ['as bare names', () => plain.replaceAll('Route/', '')],
])('a playlist saved %s names the same tracks', (_, save) => {
  expect(read(save)).toEqual({
    title: 'Vacances',
    found: WANTED,
    missing: [],
    missingCount: 0,
    problem: null,
  });
});

test('a line is never taken for another track of the same name', () => {
  const missing = ['01 Piste 1.mp3', 'C:\\Disparu\\02 Péage.mp3', 'Соль/Два.mp3'];
  expect(
    read(() => ['#PLAYLIST:Été', ...missing, 'E:\\Marin\\01 Piste 1.mp3', '#1 Tube.mp3'].join('\n')),
  ).toEqual({
    title: 'Été',
    found: ['Marin/01 Piste 1.mp3', '#1 Tube.mp3'],
    missing,
    missingCount: 3,
    problem: null,
  });
});

test.each([
  ['empty', ''],
  ['empty', '#EXTM3U\n'],
  ['online', '#EXTINF:-1,Radio\nhttp://radio.example/direct.mp3'],
  ['nothingFound', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16, 0x4a, 0x46, 0x49, 0x46, 0x81, 0x90])],
  ['tooLong', 'a.mp3\n'.repeat(5001)],
  ['tooLong', 'a'.repeat(5_000_000)],
])('a file that gives nothing says why: %s', (problem, content) => {
  expect(read(() => content)).toMatchObject({ problem, found: [] });
});

test('a playlist file is offered to the parent alone, follows the folders, and fills a playlist through the gate', async () => {
  const home = await householdWith(
    tones('Musique/Route/Départ.wav', 'Musique/Route/Arrivée.wav', 'Musique/Soir/Secret.wav'),
  );
  const { app, at, lea } = home;
  writeFileSync(
    at('Musique/Vacances.M3U'),
    'Route/Départ.wav\nSoir/Secret.wav\nPlage.wav\nRoute\\Arrivée.wav',
  );
  writeFileSync(at('Musique/Route/Les Valises - Route.m3u8'), 'Arrivée.wav\nDépart.wav');
  await home.add('Musique');
  await home.add('Musique/Soir', { audience: 'parents' });
  expect(await app.call('library.playlistFiles')).toMatchObject([
    { title: 'Vacances', path: join('Musique', 'Vacances.M3U'), total: 3, missing: ['Plage.wav'] },
  ]);
  await home.drop('Musique/Plage.wav');
  await home.rescan();
  const [offer] = await app.call('library.playlistFiles');
  expect(offer).toMatchObject({ total: 4, missingCount: 0 });

  const { id } = await app.call('playlists.create', { title: offer!.title, childIds: [lea.childId] });
  await app.call('playlists.fill', { id, from: offer!.uri });
  await signInChild(app.call, lea);
  const { tracks } = await app.call('playlists.open', { id });
  expect(titles(tracks.map(({ item }) => item))).toEqual(['Départ', 'Plage', 'Arrivée']);
  await expect(app.call('music.open', { uri: offer!.uri })).rejects.toThrow('Contenu indisponible');
});
