import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '#shared/calendar.ts';
import { TUNES_URI } from '#shared/music.ts';
import { DEFAULT_RULES } from '#shared/rules.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';
import { addChild, signInChild, signUpParent, unlockToParentSpace } from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

const song = track('La ronde');

test.each([
  [{ hours: between('19:00', '00:30') }, "L'heure de début doit être antérieure à l'heure de fin"],
  [{ hours: between('08:00', '08:00') }, "L'heure de début doit être antérieure à l'heure de fin"],
  [{ hours: between('8h', '20:00') }, 'Indiquez une heure, par exemple 08:00'],
  [{ dailyMinutes: [20] }, 'La durée va de 15 à 240 minutes, par pas de 15'],
  [{ dailyMinutes: [255] }, 'La durée va de 15 à 240 minutes, par pas de 15'],
  [{ dailyMinutes: [30, 30] }, 'Indiquez une valeur par jour'],
])('%j is refused, and the rules stay', async (bad, message) => {
  const { app, lea } = await startFamily([]);
  await unlockToParentSpace(app.call);
  await expect(app.call('rules.setDefaults', { ...DEFAULT_RULES, ...bad })).rejects.toThrow(message);
  await expect(app.call('rules.setOverrides', { childId: lea.childId, overrides: bad })).rejects.toThrow(
    message,
  );
  expect((await app.call('rules.get')).children.map(({ rules }) => rules)).toEqual([
    DEFAULT_RULES,
    DEFAULT_RULES,
  ]);
});

test('an override changes one rule of one child, and the others follow the household', async () => {
  const { app, lea, hugo, asParent } = await startFamily([], { dailyMinutes: [90], filterLevel: 'enhanced' });
  await asParent(() =>
    app.call('rules.setOverrides', { childId: lea.childId, overrides: { dailyMinutes: [30] } }),
  );
  expect(await app.call('allowance.get')).toMatchObject({ budgetMs: 30 * MINUTE, filterLevel: 'enhanced' });
  await signInChild(app.call, hugo);
  expect(await app.call('allowance.get')).toMatchObject({ budgetMs: 90 * MINUTE });
});

test('a new child starts with the explicit filter on, unless the parent says otherwise for that child', async () => {
  const rude = track('Gros mots', { explicit: true });
  const app = await startApp({ music: [rude] });
  await signUpParent(app.call);
  const elder = await addChild(app.call, { name: 'Hugo' });
  await app.call('rules.setDefaults', { ...DEFAULT_RULES, blockExplicit: false });
  const children = [
    elder,
    await addChild(app.call),
    await addChild(app.call, { name: 'Zoé', overrides: { filterLevel: 'basic', dailyMinutes: [30] } }),
    await addChild(app.call, { name: 'Noé', overrides: { blockExplicit: false } }),
  ];
  const found: number[] = [];
  for (const child of children) {
    await signInChild(app.call, child);
    found.push((await app.call('music.search', { text: 'gros mots' })).entries.length);
  }
  expect(found).toEqual([1, 0, 0, 1]);
});

test('a new strict child has the built-in tunes and nothing else', async () => {
  const { app } = await startFamily([song], { filterLevel: 'strict' });
  expect((await app.call('music.open', { uri: TUNES_URI })).entries.length).toBeGreaterThanOrEqual(10);
  expect((await app.call('music.search', { text: 'la ronde' })).entries.map(({ uri }) => uri)).not.toContain(
    song.uri,
  );
});

test('a parent sees why each result is held back from a child', async () => {
  const { app, lea } = await startFamily(
    [track('Zut un'), track('Zut deux', { explicit: true }), track('Zut merde')],
    { filterLevel: 'enhanced' },
  );
  await unlockToParentSpace(app.call);
  const { entries } = await app.call('music.searchAsChild', { childId: lea.childId, text: 'zut' });
  expect(entries.map(({ refusal }) => refusal)).toEqual([
    null,
    { reason: 'explicit' },
    { reason: 'sensitiveWord', match: 'merde' },
  ]);
});

test('rules that cannot be read refuse everything', async () => {
  const { app } = await startFamily([song]);
  app.services.connection.exec(`UPDATE preferences SET value = '{"filterLevel":' WHERE key = 'rules'`);
  expect((await app.call('music.search', { text: 'ronde' })).entries).toEqual([]);
  await expect(app.call('player.play', { uri: song.uri })).rejects.toMatchObject({
    code: 'LISTENING_CLOSED',
  });
  expect(await app.call('allowance.get')).toMatchObject({ closed: 'unavailable' });
});

test('a strict child’s search looks into an approved Spotify album, and never searches Spotify', async () => {
  const standIn = await startStandIn();
  onTestFinished(standIn.close);
  const inside = standIn.catalogue.addTrack({ name: 'Zigzag dedans', album: 'Approuvé' });
  standIn.catalogue.addTrack({ name: 'Zigzag dehors', album: 'Ignoré' });
  const app = await startApp({ environment: { spotifyUrl: standIn.url } });
  await signUpParent(app.call);
  const child = await addChild(app.call);
  await connectSpotify(app.call, { dataDir: app.dataDir });
  await app.call('rules.setDefaults', { ...DEFAULT_RULES, filterLevel: 'strict' });
  await app.call('rules.approve', { childId: child.childId, uris: [inside.release.uri] });
  await signInChild(app.call, child);
  expect((await app.call('music.search', { text: 'zigzag' })).entries.map(({ uri }) => uri)).toEqual([
    inside.uri,
  ]);
  expect(standIn.received().filter(({ path }) => path.includes('search'))).toEqual([]);
});
