import { describe, expect, test } from 'vitest';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { householdWith, titles, tones } from './household.ts';

async function withMaman() {
  const home = await householdWith(
    tones(
      'Musique/Rondes/Douce.wav',
      'Musique/Maman/Un.wav',
      'Musique/Maman/Deux.wav',
      'Musique/Maman/Rap/Trois.wav',
    ),
  );
  await home.add('Musique');
  return { ...home, maman: await home.add('Musique/Maman', { audience: 'parents' }) };
}
type Home = Awaited<ReturnType<typeof withMaman>>;

const rename = (home: Home) => home.move('Musique/Maman', 'Musique/Maman 2026');

const CHANGES: Record<string, (home: Home) => unknown> = {
  'it is renamed': rename,
  async 'it was renamed before the last scan'(home) {
    rename(home);
    await home.rescan();
  },
  async 'it is renamed, and a new one takes its name'(home) {
    rename(home);
    await home.drop('Musique/Maman/Un.wav');
  },
  async 'it is renamed, and a file goes back into a new one'(home) {
    rename(home);
    await home.rescan();
    home.move('Musique/Maman 2026/Un.wav', 'Musique/Maman/Un.wav');
  },
  async 'it is renamed twice, and gains files'(home) {
    rename(home);
    await home.drop('Musique/Maman 2026/Quatre.wav');
    await home.rescan();
    await home.drop('Musique/Maman 2026/Neuf/Cinq.wav');
    await home.rescan();
    home.move('Musique/Maman 2026', 'Musique/Rondes/Archives');
  },
  'it is renamed, and so are its files'(home) {
    rename(home);
    home.move('Musique/Maman 2026/Un.wav', 'Musique/Maman 2026/01.wav');
  },
  'a part of it is moved out': (home) => home.move('Musique/Maman/Rap', 'Musique/Rap'),
  'it is emptied among the children’s files'(home) {
    for (const name of ['Un.wav', 'Deux.wav', 'Rap/Trois.wav'])
      home.move(`Musique/Maman/${name}`, `Musique/Rondes/${name}`);
  },
  'it takes the name of a children’s directory'(home) {
    rename(home);
    home.move('Musique/Rondes/Douce.wav', 'Musique/Douce.wav');
    home.remove('Musique/Rondes');
    home.move('Musique/Maman 2026', 'Musique/Rondes');
  },
  async 'it leaves the library, and comes back under another name'(home) {
    home.move('Musique/Maman', 'Grenier');
    await home.drop('Musique/Maman/Autre.wav');
    await home.rescan();
    home.move('Grenier', 'Musique/Vieux');
  },
  async 'it is renamed, and the folder around it is relocated'(home) {
    rename(home);
    home.move('Musique', 'Ailleurs');
    home.willPick('Ailleurs');
    const { folders } = await home.app.call('library.overview');
    await home.app.call('library.relocateFolder', { id: folders.find(({ name }) => name === 'Musique')!.id });
  },
};

describe.each(['kept', 'lost'])(
  'with the index %s, a parents-only folder’s files stay closed when',
  (index) => {
    test.each(Object.keys(CHANGES))('%s', async (change) => {
      const home = await withMaman();
      await CHANGES[change]!(home);
      if (index === 'lost') await home.loseIndex();
      await home.rescan();
      expect(await home.heard()).toEqual(['Douce']);
      expect(await home.search('trois')).toMatchObject([{ parentsOnly: true, available: true }]);
    });
  },
);

test('a folder that is marked parents-only after its scan is followed too, and its neighbours stay open', async () => {
  const home = await householdWith(tones('Musique/Tous/Douce.wav', 'Musique/Tous/Maman/Un.wav'));
  await home.add('Musique');
  const { id } = await home.add('Musique/Tous/Maman');
  await home.app.call('library.changeFolder', { id, kind: 'music', audience: 'parents' });
  home.move('Musique/Tous', 'Musique/Famille');
  await home.drop('Musique/Famille/Neuve.wav');
  await home.loseIndex();
  await home.rescan();
  expect(await home.heard()).toEqual(['Douce', 'Neuve']);
});

test('a song that a parent copies or moves among the children’s is theirs, whatever becomes of the folder', async () => {
  const home = await withMaman();
  home.copy('Musique/Maman/Un.wav', 'Musique/Rondes/Un.wav');
  home.move('Musique/Maman/Deux.wav', 'Musique/Deux.wav');
  await home.rescan();
  expect(await home.heard()).toEqual(['Deux', 'Douce', 'Un']);
  rename(home);
  home.move('Musique/Rondes', 'Musique/Danses');
  await home.rescan();
  expect(await home.heard()).toEqual(['Deux', 'Douce', 'Un']);
});

test.each([
  ['library.openStrays', ['Deux', 'Douce', 'Trois', 'Un']],
  ['library.removeFolder', ['Deux', 'Douce', 'Trois', 'Un']],
  ['library.relocateFolder', ['Douce']],
] as const)('a parent is told where the files went, and settles it with %s', async (call, heard) => {
  const home = await withMaman();
  rename(home);
  await home.rescan();
  expect(await home.notices()).toContain('Des fichiers de « Maman » ont changé de place');
  expect((await home.app.call('library.overview')).folders.flatMap(({ strayedTo }) => strayedTo)).toEqual([
    'Maman 2026',
  ]);
  home.willPick('Musique/Maman 2026');
  await home.app.call(call, { id: home.maman.id });
  await home.scanned();
  await home.rescan();
  expect(await home.heard()).toEqual(heard);
  expect(await home.notices()).not.toContain('changé de place');
});

test.each(['added', 'changed'])(
  'a favourite whose folder is then %s as parents-only is not even listed while the index is lost',
  async (how) => {
    const home = await householdWith(tones('Musique/Maman/Un.wav', 'Musique/Douce.wav'));
    const { app, lea } = home;
    const songs = await home.open((await home.add('Musique')).uri);
    await signInChild(app.call, lea);
    for (const { uri } of songs) await app.call('favourites.toggle', { uri });
    await unlockToParentSpace(app.call);
    const { id } = await home.add('Musique/Maman', { audience: how === 'added' ? 'parents' : 'children' });
    if (how === 'changed') await app.call('library.changeFolder', { id, kind: 'music', audience: 'parents' });
    await home.loseIndex();
    await signInChild(app.call, lea);
    expect(titles((await app.call('favourites.list')).items)).toEqual(['Douce']);
  },
);
