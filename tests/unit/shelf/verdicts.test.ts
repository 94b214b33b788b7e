import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isItem, playlistUri } from '#shared/music.ts';
import { FILTER_LEVELS } from '#shared/rules.ts';
import { blockOf } from '#shared/verdicts.ts';
import { smallLibrary, startHome } from './home.ts';

test('what a strict child hears by another way is said to be heard, and by which way', async () => {
  const { call, lea, setLevel, share, approve, verdict, named } = await startHome();
  await setLevel(lea, 'strict');
  expect(await verdict('Contes')).toMatchObject({ state: 'refused', liftable: true, through: [] });

  await approve('Salon', 'Contes');
  await call('rules.withdrawApproval', { childId: lea.childId, uris: [named('Contes').uri] });
  expect(await verdict('Contes')).toMatchObject({
    state: 'allowed',
    approved: false,
    through: [{ kind: 'folder', title: 'Salon' }],
  });

  await share('Réveil', [lea], [named('Aube'), named('Rosée')]);
  for (const title of ['Matin', 'Zoé Lefèvre']) {
    expect(await verdict(title)).toMatchObject({
      state: 'allowed',
      liftable: false,
      through: [{ kind: 'playlist', title: 'Réveil' }],
    });
  }
});

test('an album says how many of its tracks pass, and names the sensitive one that a parent gave with it', async () => {
  const { call, lea, setLevel, share, verdict, named } = await startHome();
  await setLevel(lea, 'enhanced');
  expect(await verdict('Mélange')).toMatchObject({
    state: 'partly',
    heard: { allowed: 1, total: 3 },
    sensitive: [],
  });

  await setLevel(lea, 'strict');
  const id = await share('Route', [lea]);
  await call('playlists.fill', { id, from: named('Mélange').uri });
  expect(await verdict(playlistUri(id))).toMatchObject({
    heard: { allowed: 2, total: 3 },
    refusal: { reason: 'explicit' },
    sensitive: [{ title: 'Zut alors', refusal: { reason: 'sensitiveWord', match: 'zut' } }],
  });
});

test('allowing a show whose name holds a listed word lets its episodes through, but for their own words', async () => {
  const { lea, setLevel, approve, verdict, heard, named } = await startHome();
  await setLevel(lea, 'enhanced');
  expect(await verdict('Zut de zut')).toMatchObject({ state: 'refused', liftable: true });
  await approve('Zut de zut');
  expect(await verdict('Zut de zut')).toMatchObject({ state: 'partly', liftable: false });
  const uris = await heard();
  expect(['Lundi', 'Zut encore'].map((title) => uris.has(named(title).uri))).toEqual([true, false]);
});

test('the block behind a refusal is found whatever its spelling', async () => {
  const { call, verdict } = await startHome();
  await call('rules.block', { childId: null, kind: 'artist', name: 'ZOE LEFEVRE' });
  const [block] = await call('rules.blocks');
  for (const title of ['Aube', 'Matin'])
    expect(await verdict(title)).toMatchObject({ block, liftable: false });
});

test('a source that is closed in the child space gives nothing, in the preview as elsewhere', async () => {
  const { call, lea, webSource, verdict, named } = await startHome();
  webSource.closedToChildren = true;
  const refusal = { reason: 'sourceClosed', match: 'Coupé' };
  expect(await verdict('Lointain')).toMatchObject({ state: 'refused', refusal, liftable: false });
  expect(await call('music.searchAsChild', { childId: lea.childId, text: 'ailleurs' })).toMatchObject({
    entries: [{ refusal }],
  });
  expect(await call('playlists.heldBack', { uri: named('Ailleurs').uri })).toMatchObject([
    { refusal },
    { refusal },
  ]);
});

test('the journal names what was approved, withdrawn and taken out of a playlist', async () => {
  const { call, lea, share, approve, named, journal } = await startHome();
  await approve('Matin', 'Douce');
  await call('rules.withdrawApproval', {
    childId: lea.childId,
    uris: [named('Matin').uri, named('Contes').uri],
  });
  await call('playlists.remove', { id: await share('Soir', [lea], [named('Aube')]), uri: named('Aube').uri });
  await call('rules.setLists', { words: ['flûte'], genres: [], artists: [] });
  expect(await journal()).toEqual(
    expect.arrayContaining([
      'Approuvé pour Léa : « Matin » et « Douce »',
      'Approbation retirée pour Léa : « Matin »',
      'Retiré de la playlist « Soir » : « Aube »',
      'Listes du niveau renforcé modifiées : ajout de « flûte », retrait de « zut »',
    ]),
  );
});

test('under any rules, a parent is told what the child gets, and what a click will do', async () => {
  const library = smallLibrary();
  const home = await startHome(library);
  const { app, call, lea, all } = home;
  const { childId } = lea;
  const some = <T>(list: T[], maxLength: number) => fc.shuffledSubarray(list, { maxLength });
  const approvable = all.filter(({ kind }) => kind !== 'artist');
  const household = fc.record({
    overrides: fc.record({ filterLevel: fc.constantFrom(...FILTER_LEVELS), blockExplicit: fc.boolean() }),
    approved: some(approvable, 4),
    inPlaylist: some(all.filter(isItem), 4),
    blocked: some(all, 2),
    closed: fc.boolean(),
    clicked: fc.constantFrom(...approvable.filter(({ kind }) => kind !== 'folder')),
  });
  const partsOf = (uri: string) =>
    all.filter((item) => isItem(item) && [item.uri, ...item.within].includes(uri));
  const countIn = (heard: Set<string>, uri: string) =>
    partsOf(uri).filter((item) => heard.has(item.uri)).length;

  await fc.assert(
    fc.asyncProperty(household, async ({ overrides, approved, inPlaylist, blocked, closed, clicked }) => {
      app.services.connection.exec('DELETE FROM approvals; DELETE FROM blocks; DELETE FROM playlists');
      home.webSource.closedToChildren = closed;
      await call('rules.setOverrides', { childId, overrides });
      await home.approve(...approved.map(({ title }) => title));
      await home.share('Liste', [lea], inPlaylist);
      for (const block of blocked.flatMap((entry) => blockOf(entry) ?? []))
        await call('rules.block', { ...block, childId });

      const heard = await home.heard();
      const verdicts = await call('rules.verdicts', { uris: all.map(({ uri }) => uri), childIds: [childId] });
      expect(verdicts).toHaveLength(all.length);
      for (const { uri, state, through, approved: own } of verdicts) {
        const count = countIn(heard, uri);
        expect(state, uri).toBe(count === 0 ? 'refused' : count < partsOf(uri).length ? 'partly' : 'allowed');
        if (!own) expect(through.length > 0, uri).toBe(count > 0);
      }
      const albums = await home.shelved({ childId, kind: 'album', where: 'everywhere' });
      expect(albums.filter((title) => home.named(title)).sort()).toEqual(
        all
          .filter(({ kind, uri }) => kind === 'album' && countIn(heard, uri) > 0)
          .map(({ title }) => title)
          .sort(),
      );

      const rows = home.rows();
      const { changeId } = await home.give(false, [clicked.title]);
      expect(countIn(await home.heard(partsOf(clicked.uri)), clicked.uri)).toBe(0);
      await call('shelf.undo', { changeId });
      expect(home.rows()).toEqual(rows);

      await home.approve(clicked.title);
      expect(verdicts.find(({ uri }) => uri === clicked.uri)!.liftable).toBe(
        countIn(await home.heard(partsOf(clicked.uri)), clicked.uri) > countIn(heard, clicked.uri),
      );
    }),
    { numRuns: 15 },
  );
}, 300_000);
