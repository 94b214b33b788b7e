import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { householdWith, titles, tones } from './household.ts';

const PICTURE = readFileSync('docs/screenshots/picker.png').subarray(0, 2000);

async function withAlbums(kind: 'music' | 'stories' = 'music') {
  const home = await householdWith(
    tones('Famille/CD inconnu/a.wav', 'Famille/CD inconnu/b.wav', 'Famille/Rondes/c.wav'),
  );
  await home.add('Famille', { kind });
  const [album] = await home.shelf(kind === 'music' ? 'album' : 'show');
  async function correct(wish: object, uri = album!.uri) {
    const corrected = await home.app.call('library.correct', { uri, ...wish });
    await home.scanned();
    return corrected.uri;
  }
  return { ...home, album: album!, correct };
}

test('a name is shown, sorted and searched, outlasts the index and a move, and can be taken back', async () => {
  const home = await withAlbums();
  const file = readFileSync(home.at('Famille/CD inconnu/a.wav'));
  const title = 'Zoé "100%" <b>& l’été';
  expect(await home.correct({ title: `  ${title} ` })).toBe(home.album.uri);
  expect(titles(await home.shelf('album'))).toEqual(['Rondes', title]);
  expect(titles(await home.search('zoe', 'album'))).toEqual([title]);
  expect((await home.open(home.album.uri)).map(({ album }) => album)).toEqual([title, title]);
  expect((await home.app.call('shelf.list', { text: 'zoe' })).total).toBe(1);
  expect(readFileSync(home.at('Famille/CD inconnu/a.wav'))).toEqual(file);

  home.move('Famille/CD inconnu', 'Famille/Ailleurs');
  await home.loseIndex();
  await home.rescan();
  expect(titles(await home.shelf('album'))).toEqual(['Rondes', title]);

  await home.correct({ title: null });
  expect(titles(await home.shelf('album'))).toEqual(['Ailleurs', 'Rondes']);
});

test('a cover goes to the album and its items, and stays when the name changes', async () => {
  const home = await withAlbums();
  await home.correct({ picture: PICTURE.toString('base64') });
  await home.correct({ title: 'Bain' });
  const { cover } = await home.lookUp(home.album.uri);
  expect((await home.open(home.album.uri)).map((item) => item.cover)).toEqual([cover, cover]);
  const served = await home.app.services.catalogue.cover('local', cover!.split('/').at(-1)!);
  expect(Buffer.from(served!.bytes)).toEqual(PICTURE);

  await home.correct({ picture: null });
  expect(await home.lookUp(home.album.uri)).toMatchObject({ title: 'Bain', cover: null });
});

describe.each([
  ['music', 'stories', 'album', 'show', 'episode'],
  ['stories', 'music', 'show', 'album', 'track'],
] as const)('from %s to %s', (was, kind, before, after, item) => {
  test('it changes shelf alone, and keeps its approval and its place among the favourites', async () => {
    const home = await withAlbums(was);
    const { app, lea } = home;
    await home.setLevel('strict');
    await home.approve(home.album);
    await signInChild(app.call, lea);
    await app.call('favourites.toggle', { uri: home.album.uri });
    await unlockToParentSpace(app.call);

    const uri = await home.correct({ kind });
    expect(titles(await home.shelf(before))).toEqual(['Rondes']);
    expect(await home.shelf(after)).toMatchObject([{ uri, title: 'CD inconnu' }]);
    expect(titles(await home.search('inconnu', item))).toEqual(['a', 'b']);
    expect(await home.heard()).toEqual(['a', 'b']);
    await signInChild(app.call, lea);
    expect((await app.call('music.shelf', { kind: after, page: 0 })).entries).toContainEqual(
      expect.objectContaining({ uri }),
    );
    expect((await app.call('favourites.list')).collections).toMatchObject([{ uri }]);
    await unlockToParentSpace(app.call);

    expect(await home.correct({ kind: null }, uri)).toBe(home.album.uri);
    await app.call('rules.withdrawApproval', { childId: lea.childId, uris: [home.album.uri] });
    expect(await home.heard()).toEqual([]);
  });

  test.each(['uri', 'name'])('a block by %s holds under the new name and kind', async (by) => {
    const home = await withAlbums(was);
    const uri = by === 'uri' ? home.album.uri : null;
    await home.app.call('rules.block', {
      childId: null,
      kind: before,
      name: 'CD inconnu',
      artist: null,
      uri,
    });
    await home.correct({ kind, title: 'Berceuses' });
    expect(await home.heard()).toEqual(['c']);
  });
});

test('a new name lifts neither an explicit mark nor a sensitive word', async () => {
  const home = await householdWith(
    tones('Famille/Live (Explicit)/a.wav', 'Famille/Zut/b.wav', 'Famille/Rondes/c.wav'),
  );
  await home.add('Famille');
  await home.setLevel('enhanced');
  await home.app.call('rules.setLists', { words: ['zut'], genres: [], artists: [] });
  for (const { uri } of await home.shelf('album'))
    await home.app.call('library.correct', { uri, title: 'Doux' });
  await home.scanned();
  expect(titles(await home.shelf('album'))).toEqual(['Doux', 'Doux', 'Doux']);
  expect(await home.heard()).toEqual(['c']);
});

test.each([
  [{ title: '   ' }, 'Donnez-lui un nom'],
  [{ title: 'a'.repeat(201) }, 'trop long'],
  [{ title: 'Bain', picture: Buffer.from('<svg/>').toString('base64') }, 'pas une image'],
  [{ uri: 'tune:album:comptines', title: 'Bain' }, 'de vos dossiers'],
  [{ uri: 'local:album:inconnu', title: 'Bain' }, 'indisponible'],
])('a bad correction is refused, and changes nothing: %#', async (wish, message) => {
  const home = await withAlbums();
  await expect(home.correct(wish)).rejects.toThrow(message);
  await home.rescan();
  expect(titles(await home.shelf('album'))).toEqual(['CD inconnu', 'Rondes']);
});
