import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { signInParent } from '#tests/support/people.ts';
import { isWine } from '#tests/support/wine.ts';
import { householdWith, titles } from './household.ts';

const indexIn = (dataDir: string) => join(dataDir, 'rebuildable', 'library.db');

test('a messy folder loads its good files in natural order, lists the bad ones, and outlasts its drive', async () => {
  const home = await householdWith({
    'Clé/Histoires/Le long récit/Chapitre 1.mp3': { seconds: 0.2 },
    [`Clé/Histoires/${'Contes d’été/Élise_et_Noé.mp3'.normalize('NFD')}`]: {},
    'Clé/Histoires/coupé.mp3': {},
  });
  const { app, at } = home;
  const chapter = (number: number) => at(`Clé/Histoires/Le long récit/Chapitre ${number}.mp3`);
  const chapters = Array.from({ length: 2500 }, (_, index) => index + 1);
  for (const number of chapters.slice(1)) copyFileSync(chapter(1), chapter(number));
  truncateSync(at('Clé/Histoires/coupé.mp3'), 3000);
  writeFileSync(at('Clé/Histoires/vide.flac'), '');
  writeFileSync(at('Clé/Histoires/faux.mp3'), 'Ceci est une liste de courses.'.repeat(50));
  writeFileSync(at('Clé/Histoires/vieux.ape'), 'x');
  writeFileSync(at('Clé/Histoires/notes.txt'), 'x');
  writeFileSync(at('Clé/Histoires/._caché.mp3'), 'x');
  await home.add('Clé/Histoires', { kind: 'stories' });

  const bad = (name: string, reason: string) => ({ path: join('Histoires', name), reason });
  expect(await app.call('library.badFiles')).toEqual([
    bad('coupé.mp3', 'truncated'),
    bad('faux.mp3', 'notAudio'),
    bad('vide.flac', 'empty'),
    bad('vieux.ape', 'unsupported'),
  ]);
  const shows = await home.shelf('show');
  expect(shows).toMatchObject([
    { title: 'Contes d’été', total: 1 },
    { title: 'Le long récit', total: 2500 },
  ]);
  expect(await home.search('elise noe', 'episode')).toMatchObject([
    { title: 'Élise et Noé', album: 'Contes d’été' },
  ]);
  const episodes = await home.open(shows[1]!.uri);
  expect(titles(episodes)).toEqual(chapters.map((number) => `Chapitre ${number}`));

  const uris = episodes.map(({ uri }) => uri);
  const recalled = () => app.services.catalogue.recall(uris, home.parent);
  renameSync(at('Clé'), at('Débranchée'));
  await home.rescan();
  expect(await recalled()).toEqual(
    episodes.map((episode) => ({ ...episode, available: false, whyUnavailable: 'Fichier introuvable' })),
  );
  expect(
    await app.services.catalogue.openAudio(uris[0]!, { signal: new AbortController().signal }),
  ).toBeNull();
  expect(await app.call('library.overview')).toMatchObject({ folders: [{ found: false, files: 2501 }] });
  expect(titles(await app.call('notices.list'))).toContain(
    'Le dossier «\u00a0Histoires\u00a0» est introuvable',
  );

  renameSync(at('Débranchée'), at('Clé'));
  expect(await recalled()).toEqual(episodes);
  expect(
    await app.services.catalogue.openAudio(uris[0]!, { signal: new AbortController().signal }),
  ).toMatchObject({ path: chapter(1) });
});

test('a scan goes round no loop of links, and lists those that are broken or lead outside', async ({
  skip,
}) => {
  skip(isWine, 'Wine has no symbolic links');
  const { app, at, add } = await householdWith({ 'Histoires/Récit/un.mp3': {}, 'Ailleurs/chanson.mp3': {} });
  symlinkSync(at('Histoires'), at('Histoires/Récit/retour'), 'junction');
  symlinkSync(at('Histoires/boucle'), at('Histoires/boucle'), 'junction');
  symlinkSync(at('Ailleurs'), at('Histoires/lien'), 'junction');
  await add('Histoires', { kind: 'stories' });

  expect(await app.call('library.badFiles')).toEqual([
    { path: join('Histoires', 'boucle'), reason: 'brokenLink' },
    { path: join('Histoires', 'lien'), reason: 'outsideLink' },
  ]);
  expect(await app.call('library.overview')).toMatchObject({ folders: [{ files: 1 }] });
});

test('the empty directory that an unmounted drive leaves does not empty the library', async () => {
  const home = await householdWith({ 'Disque/a.mp3': {} });
  const folder = await home.add('Disque');
  rmSync(home.at('Disque/a.mp3'));
  await home.rescan();
  expect(await home.open(folder.uri)).toMatchObject([{ title: 'a', available: false }]);
});

test('a rescan, on the button or at launch, takes in what changed and is silent when nothing did', async () => {
  const home = await householdWith({ 'Musique/a.mp3': {}, 'Musique/b.mp3': { hertz: 600 } });
  const { app, at } = home;
  const folder = await home.add('Musique');

  app.published.length = 0;
  await home.rescan();
  expect(new Set(app.eventsNamed('stale').flat())).toEqual(new Set(['library.']));

  rmSync(at('Musique/a.mp3'));
  await writeAudioFile(at('Musique/c.flac'));
  await app.restart();
  await signInParent(app.call);
  app.services.library.start?.();
  await expect.poll(async () => titles(await home.open(folder.uri)), { timeout: 30_000 }).toEqual(['b', 'c']);
  await home.scanned();
  expect(app.eventsNamed('stale').at(-2)).toEqual(['']);
});

test('a cancelled scan removes nothing, and the next one finishes the job', async () => {
  const home = await householdWith({ 'Musique/a.mp3': {} });
  const folder = await home.add('Musique');
  await writeAudioFile(home.at('Musique/b.mp3'), { hertz: 600 });
  await Promise.all([home.app.call('library.rescan'), home.app.call('library.cancelScan')]);
  expect(await home.app.call('library.overview')).toMatchObject({
    scan: null,
    files: 1,
    lastScan: { outcome: 'cancelled' },
  });
  await home.rescan();
  expect(titles(await home.open(folder.uri))).toEqual(['a', 'b']);
  expect(home.app.eventsNamed('library.progress')).not.toEqual([]);
});

test('items and albums keep their identity when moved, renamed, relocated and indexed anew', async () => {
  const home = await householdWith({
    'Musique/Vrac/air.mp3': {},
    'Musique/Vrac/ronde.mp3': { hertz: 600 },
    'Musique/Disque/1.flac': { title: 'Un', album: 'Disque', albumArtist: 'Zoé' },
  });
  const { app, at } = home;
  const folder = await home.add('Musique');
  const identities = async () =>
    [...(await home.shelf('album')), ...(await home.open(folder.uri))].map(({ uri }) => uri).sort();
  const before = await identities();
  expect(before).toHaveLength(5);

  mkdirSync(at('Musique/Rangé'));
  renameSync(at('Musique/Vrac'), at('Musique/Rangé/Danses'));
  renameSync(at('Musique/Rangé/Danses/air.mp3'), at('Musique/Rangé/Danses/valse.mp3'));
  renameSync(at('Musique/Disque/1.flac'), at('Musique/un.flac'));
  await home.rescan();
  expect(titles(await home.open(folder.uri))).toEqual(['ronde', 'valse', 'Un']);
  expect(await identities()).toEqual(before);

  await app.restart(() => rmSync(join(app.dataDir, 'rebuildable'), { recursive: true }));
  await signInParent(app.call);
  renameSync(at('Musique'), at('Autre ordinateur'));
  home.willPick('Autre ordinateur');
  await app.call('library.relocateFolder', { id: folder.id });
  await home.scanned();
  expect(await identities()).toEqual(before);

  // What takes the old name is another album, with none of the old one's approvals.
  await writeAudioFile(at('Autre ordinateur/Vrac/neuf.mp3'), { hertz: 800 });
  await home.rescan();
  expect(new Set(await identities()).size).toBe(7);
});

test.each([
  ['header', 0],
  ['tables', 4096],
])('an index with damaged %s is rebuilt when first read', async (_, from) => {
  const home = await householdWith({ 'Musique/air.mp3': {} });
  const { app } = home;
  await home.add('Musique');
  const before = await home.search('air');
  await app.restart(() => {
    const index = indexIn(app.dataDir);
    writeFileSync(index, readFileSync(index).fill(0x5a, from, statSync(index).size));
  });
  expect(await home.search('air')).toEqual([]);
  await home.scanned();
  expect(await home.search('air')).toEqual(before);
  expect(before).toHaveLength(1);
});

test.for(['Musique', 'Raccourci'])(
  'a folder picked as %s is added once, under its real path, and takes its files away with it',
  async (picked, { skip }) => {
    const isLink = picked === 'Raccourci';
    skip(isLink && isWine, 'Wine has no symbolic links');
    const home = await householdWith({ 'Musique/air.mp3': {} });
    const { app, at } = home;
    expect(await app.call('library.addFolder', { kind: 'music', audience: 'children' })).toBeNull();
    await expect(home.add('Nulle part')).rejects.toThrow('Ce dossier est introuvable');
    if (isLink) symlinkSync(at('Musique'), at(picked), 'junction');
    const { id } = await home.add(picked);
    await expect(home.add('Musique')).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(await app.call('library.overview')).toMatchObject({
      folders: [{ path: at('Musique'), files: 1 }],
    });

    await app.call('library.removeFolder', { id });
    expect(await home.search('air')).toEqual([]);
    await expect(app.call('library.removeFolder', { id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  },
);
