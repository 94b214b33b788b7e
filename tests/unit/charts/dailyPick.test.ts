import { expect, test, vi } from 'vitest';
import { nearestYear } from '#electron/charts/pick/candidates.ts';
import { PREPARATION_CAP } from '#electron/charts/pick/index.ts';
import { selectionOf } from '#electron/charts/yearCharts.ts';
import { DAY } from '#shared/calendar.ts';
import { stableHash } from '#shared/text.ts';
import { track } from '#tests/support/fakeSource.ts';
import { signInChild, signUpParent } from '#tests/support/people.ts';
import { numbered, startFamily } from './family.ts';
import { writeFiles } from './importer.ts';

test.for([
  [[1989, 1990, 1991], 1990],
  [[1989, 1991], 1989],
  [[1991, 2005], 1991],
  [[1970, 2005], 2005],
] as const)('among %j, the year for 1990 is %i', ([years, year]) => {
  expect(nearestYear(1990, [...years])).toBe(year);
});

test('before any import and with no source, the card shows a song of the selection, and an import that day leaves it', async () => {
  const { app, picks } = await startFamily({ styles: ['Reggae'] });
  const cards = await picks();
  expect(cards).toMatchObject([
    { parentName: 'Camille', parentType: 'maman', year: 1994, item: { available: false } },
  ]);
  expect(selectionOf(1994, ['Reggae']).map(({ title }) => title)).toContain(cards[0]?.item?.title);

  await app.call('charts.import', {
    provider: 'france',
    paths: writeFiles({ '1994.csv': 'title,artist\nAir,Les Lutins' }),
  });
  expect(await picks()).toEqual(cards);
  await app.restart(() => app.clock.jump(DAY));
  expect(await picks()).toMatchObject([{ item: { title: 'Air' } }]);
});

test('the pick is the hash of parent, child and date among the top 100 in the styles of the parent', async () => {
  const rock = Array.from({ length: 120 }, (_, index) => `Riff ${index},Les Loups,rock`);
  const { parent, child, picks } = await startFamily({ chart: [...numbered(30), ...rock], styles: ['Rock'] });
  const index = stableHash(`${parent.parentId}${child.childId}2027-01-13`) % 100;
  expect(await picks()).toMatchObject([{ item: { title: `Riff ${index}` } }]);
});

test('without Spotify, a song that the family owns comes first, and gives way once its artist is blocked', async () => {
  const music = [
    track('Vélo (Remastered)', { artists: ['Léo', 'Zoé Marin'] }),
    track('Air 1', { artists: ['Un autre'] }),
    track('Air 2', { parentsOnly: true }),
    track('Air 3 - Karaoke'),
  ];
  const { app, picks } = await startFamily({ chart: [...numbered(20), 'VELO,MARIN ZOE'], music });
  expect(await picks()).toMatchObject([{ item: { uri: music[0]?.uri, available: true } }]);
  await app.call('rules.block', { childId: null, kind: 'artist', name: 'LEO' });
  expect(await picks()).toMatchObject([
    { item: { title: expect.stringMatching(/^Air (?!2$)/), available: false } },
  ]);
});

test('a song that is marked explicit, blocked or crude is never the pick, even with no source', async () => {
  const chart = [
    'Marqué,Les Lutins,,true',
    'Bloqué,Les Lutins & Zoé',
    'Merde alors,Les Lutins',
    'Doux,Les Lutins',
  ];
  const { app, picks } = await startFamily({ chart, music: [track('Marqué'), track('Merde alors')] });
  await app.call('rules.block', { childId: null, kind: 'artist', name: 'zoe' });
  expect(await picks()).toMatchObject([{ item: { title: 'Doux' } }]);
});

test('on Spotify, an explicit or missing song gives way to the next', async () => {
  const { standIn, picks } = await startFamily({ chart: numbered(3), spotify: true });
  standIn.catalogue.addTrack({ name: 'Air 1', artists: ['Les Lutins'], explicit: true });
  const { uri } = standIn.catalogue.addTrack({ name: 'Air 3', artists: ['Les Lutins'] });
  expect(await picks()).toMatchObject([{ item: { uri, available: true } }]);
});

test('two parents share four Spotify calls the first time in a day, and make none after, restarts included', async () => {
  const { app, picks, searches } = await startFamily({ chart: numbered(40), spotify: true });
  await signUpParent(app.call, { email: 'papa@exemple.fr', firstName: 'Sacha' });
  expect(await picks()).toHaveLength(1);
  expect(searches()).toBe(4);

  await app.call('session.signIn', {
    email: 'papa@exemple.fr',
    password: 'une-souris-verte',
    remember: false,
  });
  await app.call('profile.save', { parentType: 'papa', birthDate: '1988-12-31', preferredStyles: ['Rock'] });
  await app.restart(() => app.clock.jump(DAY));
  const cards = await picks();
  expect(cards).toMatchObject([
    { parentType: 'maman', year: 1994 },
    { parentType: 'papa', year: 1994 },
  ]);
  await app.restart();
  expect(await picks()).toEqual(cards);
  expect(searches()).toBe(8);
});

test('when Spotify does not answer in time, the card shows the song without it', async () => {
  const { app, standIn, child, searches } = await startFamily({ spotify: true });
  standIn.fail(new Promise(() => {}));
  await signInChild(app.call, child);
  const cards = app.call('dailyPick.list');
  await vi.waitFor(() => expect(searches()).toBe(1), { timeout: 30_000 });
  await app.clock.advance(PREPARATION_CAP);
  expect(await cards).toMatchObject([{ item: { available: false } }]);
});

test('a strict child learns nothing of the song until a parent approves it', async () => {
  const song = track('Air 2');
  const { app, child, picks } = await startFamily({ chart: numbered(3), music: [song], level: 'strict' });
  expect(await picks()).toEqual([
    { parentName: 'Camille', parentType: 'maman', year: 1994, targetYear: 1994, item: null },
  ]);
  expect(await app.call('dailyPick.toApprove')).toMatchObject([{ childId: child.childId, item: song }]);
  await app.call('rules.approve', { childId: child.childId, uris: [song.uri] });
  expect(await app.call('dailyPick.toApprove')).toEqual([]);
  expect(await picks()).toMatchObject([{ item: song }]);
});

test('a song with no source is named to the parent of a strict child, whose card stays nameless', async () => {
  const { app, picks } = await startFamily({ chart: numbered(1), level: 'strict' });
  expect(await picks()).toEqual([
    { parentName: 'Camille', parentType: 'maman', year: 1994, targetYear: 1994, item: null },
  ]);
  expect(await app.call('dailyPick.toApprove')).toMatchObject([
    { item: { title: 'Air 1', available: false } },
  ]);
});

test('saving the musical profile has the window fetch the picks again', async () => {
  const { app } = await startFamily();
  app.published.length = 0;
  await app.call('profile.save', { parentType: 'papa', birthDate: '1980-04-12', preferredStyles: ['Pop'] });
  expect(app.eventsNamed('stale').flat()).toContain('dailyPick.');
});
