import { describe, expect, test } from 'vitest';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { addChild, signInChild } from '#tests/support/people.ts';
import { heardBy, householdWith, titles, tones } from './household.ts';

async function strictHousehold(...paths: string[]) {
  const home = await householdWith(tones(...paths));
  await home.setLevel('strict');
  return home;
}

describe.each([
  ['an album', 'music', 'album'],
  ['a book', 'stories', 'show'],
] as const)('approving %s', (_, kind, shelved) => {
  async function approved() {
    const home = await strictHousehold('Famille/Rondes/a.wav', 'Famille/Rondes/b.wav');
    await home.add('Famille', { kind });
    const [holder] = await home.shelf(shelved);
    await home.approve(holder!);
    const { childId } = home.lea;
    const waiting = async () => (await home.app.call('newItems.list', { childId })).map(({ item }) => item);
    return { ...home, holder: holder!, childId, waiting };
  }

  test('covers what was there, and what comes later waits for a review', async () => {
    const home = await approved();
    const { app, childId, holder } = home;
    await home.drop('Famille/Rondes/c.wav');
    await home.drop('Famille/Rondes/CD 2/d.wav');
    await home.rescan();
    expect(await home.heard()).toEqual(['a', 'b']);
    expect(await home.notices()).toContain('2 nouveautés à vérifier pour Léa');

    const [yes, no] = (await home.waiting()).sort((x, y) => x.title.localeCompare(y.title));
    await app.call('newItems.review', { childId, holder: holder.uri, uris: [yes!.uri], approved: true });
    await app.call('newItems.review', { childId, holder: holder.uri, uris: [no!.uri], approved: false });
    expect(await home.waiting()).toEqual([]);
    expect(await home.notices()).not.toContain('nouveauté');
    expect(await home.heard()).toEqual(['a', 'b', 'c']);

    await home.drop('Famille/Rondes/e.wav');
    await home.rescan();
    await home.approve(holder);
    expect(await home.heard()).toEqual(['a', 'b', 'c', 'e']);

    await app.call('rules.withdrawApproval', { childId, uris: [holder.uri] });
    expect(await home.heard()).toEqual([]);
    await expect(
      app.call('newItems.review', { childId, holder: holder.uri, uris: [no!.uri], approved: true }),
    ).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('covers a renamed file and outlasts the index, but not other audio under a known name', async () => {
    const home = await approved();
    home.move('Famille/Rondes/a.wav', 'Famille/Rondes/z.wav');
    await home.drop('Famille/Rondes/b.wav');
    await home.loseIndex();
    await home.rescan();
    expect(await home.heard()).toEqual(['z']);
    expect(titles(await home.waiting())).toEqual(['b']);

    await signInChild(home.app.call, home.lea);
    expect(await home.app.call('music.open', { uri: home.holder.uri })).toMatchObject({
      collection: { total: 1 },
      entries: [{ title: 'z' }],
    });
  });

  test('lifts the enhanced lists from those items alone, at both levels', async () => {
    const home = await approved();
    await home.drop('Famille/Rondes/Merde une.wav');
    await home.rescan();
    await home.approve(home.holder);
    await home.drop('Famille/Rondes/Merde deux.wav');
    await home.rescan();
    expect(await home.heard()).toEqual(['Merde une', 'a', 'b']);
    await home.setLevel('enhanced');
    expect(await home.heard()).toEqual(['Merde une', 'a', 'b']);
  });
});

test('a file that joins an approved album by its tags, from another folder, waits too', async () => {
  const tags = { album: 'Saisons', albumArtist: 'Zoé' };
  const home = await householdWith({ 'Musique/1.mp3': { ...tags, title: 'Hiver' } });
  await home.setLevel('strict');
  await home.add('Musique');
  await home.approve(...(await home.shelf('album')));
  await writeAudioFile(home.at('Reçus/x.mp3'), { ...tags, title: 'Intrus', hertz: 600 });
  await home.add('Reçus');
  expect(await home.shelf('album')).toMatchObject([{ total: 2 }]);
  expect(await home.heard()).toEqual(['Hiver']);
});

test('what comes through an approved folder passes the enhanced lists, unless that very item is allowed', async () => {
  const home = await householdWith({
    ...tones('Musique/Douce.wav', 'Musique/Merde alors.wav', 'Musique/Putain de disque/Piste.wav'),
    'Musique/1.mp3': { title: 'Genre', genre: 'Drill', hertz: 900 },
    'Musique/2.mp3': { title: 'Voix', artist: 'Les Affreux', hertz: 1000 },
  });
  const lists = { words: ['merde', 'putain'], genres: ['drill'], artists: ['Les Affreux'] };
  await home.app.call('rules.setLists', lists);
  await home.approve(await home.add('Musique'));
  for (const level of ['enhanced', 'strict'] as const) {
    await home.setLevel(level);
    expect(await home.heard(), level).toEqual(['Douce']);
  }
  await home.approve(...(await home.search('merde')));
  expect(await home.heard()).toEqual(['Douce', 'Merde alors']);
});

describe('another stick at the same path', () => {
  async function swapped(before?: (home: Awaited<ReturnType<typeof strictHousehold>>) => Promise<void>) {
    // The other stick has a file of the same name.
    const home = await strictHousehold('Clé/01.wav', 'Clé/Léa.wav', 'Autre/01.wav', 'Autre/Inconnu.wav');
    const hugo = await addChild(home.app.call, { name: 'Hugo' });
    const stick = await home.add('Clé');
    await home.approve(stick);
    expect(await home.heard()).toEqual(['01', 'Léa']);
    home.move('Clé', 'Tiroir');
    home.move('Autre', 'Clé');
    await before?.(home);
    await home.rescan();
    expect(await home.heard()).toEqual([]);
    return { ...home, stick, hugo };
  }

  test('is closed to every child, scan after scan, until the first one is back', async () => {
    const home = await swapped();
    expect(await home.notices()).toContain('Le dossier « Clé » ne contient plus les mêmes fichiers');
    expect(titles(await home.open(home.stick.uri))).toEqual(['01', 'Inconnu']);
    await home.drop('Clé/Encore.wav');
    await home.loseIndex();
    await home.rescan();
    await home.rescan();
    expect([await home.heard(), await heardBy(home.app, home.hugo)]).toEqual([[], []]);

    home.remove('Clé');
    home.move('Tiroir', 'Clé');
    await home.drop('Clé/Neuf.wav');
    await home.rescan();
    expect(await home.heard()).toEqual(['01', 'Léa', 'Neuf']);
    expect(await home.notices()).not.toContain('Clé');
  });

  test('is told from the first even when the index was lost in between', async () => {
    const { app } = await swapped((home) => home.loseIndex());
    expect(await app.call('library.overview')).toMatchObject({ folders: [{ replaced: true, files: 2 }] });
  });

  test.each(['confirmed', 'picked again', 'approved again'])('opens once it is %s', async (how) => {
    const home = await swapped();
    const { id } = home.stick;
    home.willPick('Clé');
    if (how === 'approved again') await home.approve(home.stick);
    else
      await home.app.call(how === 'confirmed' ? 'library.confirmFolder' : 'library.relocateFolder', { id });
    await home.scanned();
    await home.rescan();
    expect(await home.heard()).toEqual(['01', 'Inconnu']);

    home.remove('Clé');
    await home.drop('Clé/Troisième.wav');
    await home.rescan();
    expect(await home.heard()).toEqual([]);
  });

  test('does not open to one child because it is approved for another', async () => {
    const home = await swapped();
    await home.app.call('rules.approve', { childId: home.hugo.childId, uris: [home.stick.uri] });
    await home.scanned();
    expect([await home.heard(), await heardBy(home.app, home.hugo)]).toEqual([[], ['01', 'Inconnu']]);
  });
});

test('a folder stays itself when its files are renamed or replaced by turns, but not once emptied and refilled', async () => {
  const home = await strictHousehold('Musique/a.wav', 'Musique/.garde/x.wav');
  await home.approve(await home.add('Musique'));
  home.move('Musique/a.wav', 'Musique/Rangé/b.wav');
  await home.drop('Musique/c.wav');
  await home.rescan();
  home.remove('Musique/Rangé');
  await home.drop('Musique/d.wav');
  await home.rescan();
  expect(await home.heard()).toEqual(['c', 'd']);

  for (const name of ['c', 'd']) home.remove(`Musique/${name}.wav`);
  await home.rescan();
  await home.drop('Musique/e.wav');
  await home.rescan();
  expect(await home.heard()).toEqual([]);
});
