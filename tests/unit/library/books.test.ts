import { expect, test } from 'vitest';
import { type AudioFile, writeAudioFile } from '#tests/support/audioFiles.ts';
import { signInChild } from '#tests/support/people.ts';
import { householdWith, titles } from './household.ts';

const INTRO = { title: 'Générique', track: 1, hertz: 440, seconds: 0.1 };
const book = (album: string, hertz: number): Record<string, AudioFile> => ({
  [`Livres/${album}/01.mp3`]: { ...INTRO, album },
  [`Livres/${album}/02.mp3`]: { title: `Fin ${hertz}`, album, track: 2, hertz, seconds: 0.1 },
});

test('two books that share an intro each have their own, and the first keeps its id', async () => {
  const home = await householdWith(book('Zoo', 600));
  await home.add('Livres', { kind: 'stories' });
  const intros = async () =>
    Promise.all((await home.shelf('show')).map(async ({ uri }) => (await home.open(uri))[0]!));
  const [first] = await intros();
  for (const [path, file] of Object.entries(book('Mer', 700))) await writeAudioFile(home.at(path), file);
  await home.rescan();
  const both = await intros();
  expect(both).toMatchObject([{ album: 'Mer' }, { album: 'Zoo', uri: first!.uri }]);
  expect(both[0]!.uri).not.toBe(first!.uri);

  await home.loseIndex();
  await home.rescan();
  expect(await intros()).toEqual(both);

  const [, zoo] = await home.shelf('show');
  await home.app.call('rules.block', { childId: null, kind: 'show', name: zoo!.title, uri: zoo!.uri });
  expect(await home.heard()).toEqual(['Fin 700', 'Générique']);

  home.remove('Livres/Zoo');
  await home.rescan();
  expect(await intros()).toEqual([both[0]]);
  expect(await home.lookUp(first!.uri)).toMatchObject({ title: 'Générique', available: true });
});

test('a folder that becomes stories is grouped again by the next scan', async () => {
  const home = await householdWith({ ...book('Zoo', 600), ...book('Mer', 700) });
  const { id, uri } = await home.add('Livres');
  expect(await home.open(uri)).toHaveLength(3);
  await home.app.call('library.changeFolder', { id, kind: 'stories', audience: 'children' });
  await home.rescan();
  expect(await home.open(uri)).toHaveLength(4);
});

test('a jingle that comes twice is played twice', async () => {
  const home = await householdWith({
    ...book('Zoo', 600),
    'Livres/Zoo/03.mp3': { ...INTRO, album: 'Zoo', track: 3 },
  });
  const { uri } = await home.add('Livres');
  await signInChild(home.app.call, home.lea);
  const items = await home.open(uri);
  expect(titles(items)).toEqual(['Générique', 'Fin 600', 'Générique']);
  for (const item of items) await home.app.call('player.play', { uri: item.uri, from: uri });
});

test.each([
  ['rips with placeholder tags', { album: 'Album inconnu', albumArtist: 'Artiste inconnu' }],
  ['books tagged with their series', { album: 'Club Hibou', albumArtist: 'Eva' }],
])('of two %s, blocking one leaves the other', async (_, tags) => {
  const chapter = (title: string, hertz: number) => ({ ...tags, title, hertz, track: 1, seconds: 0.1 });
  const home = await householdWith({
    'Livres/Le Loup/1.mp3': chapter('Hou', 500),
    'Livres/Le Marin/1.mp3': chapter('Ohé', 600),
  });
  await home.add('Livres', { kind: 'stories' });
  const [{ title: name, uri } = { title: '', uri: '' }] = await home.search('loup', 'show');
  await home.app.call('rules.block', { childId: null, kind: 'show', name, uri });
  await writeAudioFile(home.at('Livres/Le Loup/2.mp3'), { ...chapter('Grr', 700), track: 2 });
  await home.rescan();
  expect(await home.heard()).toEqual(['Ohé']);
});

test('a title that the file’s name replaces is still judged', async () => {
  const home = await householdWith({
    'Livres/x/01 Un.mp3': { title: 'Conte (Explicit)', hertz: 500, seconds: 0.1 },
    'Livres/x/02 Deux.mp3': { title: 'Conte (Explicit)', hertz: 600, seconds: 0.1 },
    'Livres/y/01 Trois.mp3': { title: 'Merde', hertz: 700, seconds: 0.1 },
    'Livres/y/02 Quatre.mp3': { title: 'Merde', hertz: 800, seconds: 0.1 },
  });
  const { uri } = await home.add('Livres', { kind: 'stories' });
  await home.setLevel('enhanced');
  expect(titles(await home.open(uri))).toEqual(['Un', 'Deux', 'Trois', 'Quatre']);
  expect(await home.heard()).toEqual([]);
});

test('each artist is credited once, and a name with a slash stays whole', async () => {
  const home = await householdWith({
    'Musique/1.mp3': { title: 'A', artist: 'Tic/Tac', seconds: 0.1 },
    'Musique/2.mp3': { title: 'B', artist: 'Mia Plume/Rex Tonnerre', seconds: 0.1 },
    'Musique/3.flac': { title: 'C', artist: 'Mia Plume feat. Rex Tonnerre', seconds: 0.1 },
    'Musique/4.flac': {
      title: 'D',
      artist: 'Mia Plume & Rex Tonnerre; Mia Plume; Rex Tonnerre',
      seconds: 0.1,
    },
  });
  await home.add('Musique');
  expect(await home.shelf('artist')).toMatchObject([
    { title: 'Mia Plume', total: 3 },
    { title: 'Rex Tonnerre', total: 3 },
    { title: 'Tic/Tac', total: 1 },
  ]);
});

test('the compilation mark joins its artists’ directories, in each kind of tag', async () => {
  const files = ['mp3', 'flac', 'm4a'].map((format, at) => [
    `Musique/Artiste ${at}/Bain/1.${format}`,
    { album: 'Bain', artist: `Artiste ${at}`, track: at + 1, compilation: 1, seconds: 0.1 },
  ]);
  const home = await householdWith(Object.fromEntries(files));
  await home.add('Musique');
  expect(await home.shelf('album')).toMatchObject([{ title: 'Bain', total: 3 }]);
});
