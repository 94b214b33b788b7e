import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/calendar.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { household } from '../spotify/household.ts';

const titles = (entries: { title: string }[]) => entries.map(({ title }) => title);

test('shows and themes are searched once a day, restarts included', async () => {
  const { app, call, standIn, signInNewChild } = await household();
  const child = await signInNewChild();
  const searches = () => standIn.received(/GET \/v1\/search/).length;
  const look = async () => [
    await call('discovery.shows'),
    await call('discovery.theme', { themeId: 'dessins-animes' }),
  ];
  const comeBack = async (afterMs: number) => {
    await app.restart(() => app.clock.jump(afterMs));
    await signInChild(call, child);
  };

  expect(titles(await call('discovery.themes'))).toContain('Dessins animés');
  expect(searches()).toBe(0);
  const first = await look();
  const spent = searches();
  expect(spent).toBeLessThanOrEqual(6);
  expect(JSON.stringify(first)).toMatch(/Les histoires de la chouette.*Capitaine Comète/);

  await comeBack(10 * HOUR);
  expect(await look()).toEqual(first);
  expect(searches()).toBe(spent);

  await comeBack(DAY);
  await look();
  expect(searches()).toBe(2 * spent);

  standIn.fail(FAULTS.ownerWithoutPremium);
  await comeBack(2 * DAY);
  expect(await call('discovery.shows')).toEqual(first[0]);
  const { items, failure } = await call('discovery.theme', { themeId: 'dessins-animes' });
  expect(titles(items)).toContain('Capitaine Comète');
  expect(failure?.message).not.toMatch(/Spotify|Premium/);
});

test('shows that are explicit or have no picture are left out, and a theme found empty goes', async () => {
  const { call, catalogue, signInNewChild } = await household();
  const keywords = 'histoires pour enfants';
  catalogue.addShow({ name: 'Sans image', emoji: null, keywords });
  catalogue.addShow({ name: 'Pour les grands', emoji: '👻', explicit: true, keywords });
  await call('rules.block', { childId: null, kind: 'artist', name: 'La Fanfare Voyageuse' });
  await signInNewChild();
  const shows = titles(await call('discovery.shows'));
  expect(shows).toContain('Moussaillons !');
  expect(shows.filter((title) => /Sans image|Pour les grands/.test(title))).toEqual([]);

  expect(titles(await call('discovery.themes'))).toContain('Tour du monde');
  expect((await call('discovery.theme', { themeId: 'monde' })).items).toEqual([]);
  expect(titles(await call('discovery.themes'))).not.toContain('Tour du monde');
});

test('a strict child gets only the tracks of a theme that a parent approved, and causes no search', async () => {
  const { app, call, catalogue, standIn, signInNewChild } = await household();
  const child = await signInNewChild('strict');
  const theme = { childId: child.childId, themeId: 'dessins-animes' };
  expect(titles(await call('discovery.themes'))).not.toContain('Dessins animés');
  expect((await call('discovery.theme', theme)).items).toEqual([]);
  expect(await call('discovery.shows')).toEqual([]);
  expect(standIn.received(/search/)).toEqual([]);

  await unlockToParentSpace(call);
  const { tracks } = await call('discovery.themeFor', theme);
  expect(new Set(tracks.map(({ refusal }) => refusal?.reason))).toEqual(new Set(['notApproved']));
  const chosen = tracks.slice(0, 2).map(({ item }) => item);
  await call('rules.approve', { childId: child.childId, uris: chosen.map(({ uri }) => uri) });

  // Days later, the search no longer finds them.
  catalogue.track(chosen[0]!.title).release.keywords = '';
  catalogue.track(chosen[0]!.title).release.name = 'Autre chose';
  await app.restart(() => app.clock.jump(2 * DAY));
  await unlockToParentSpace(call);
  await call('discovery.themeFor', theme);
  await signInChild(call, child);
  expect(titles(await call('discovery.themes'))).toContain('Dessins animés');
  expect(titles((await call('discovery.theme', theme)).items).toSorted()).toEqual(titles(chosen).toSorted());
  expect(titles(await call('discovery.approved')).toSorted()).toEqual(titles(chosen).toSorted());
});

async function snapshotsIn({ app }: Awaited<ReturnType<typeof household>>): Promise<string[]> {
  const rows = await app.services.db
    .selectFrom('savedEntries')
    .select('uri')
    .where('uri', 'like', 'spotify:%')
    .execute();
  return rows.map(({ uri }) => uri).toSorted();
}

test('disconnecting deletes the findings, but for what the family has made its own', async () => {
  const home = await household();
  const { app, call, signInNewChild } = home;
  const { childId } = await signInNewChild();
  await call('discovery.shows');
  await call('requests.ask', { kind: 'time' });
  await unlockToParentSpace(call);
  const { tracks } = await call('discovery.themeFor', { childId, themeId: 'dessins-animes' });
  const [approved, favourite] = tracks.map(({ item }) => item.uri);
  await call('rules.approve', { childId, uris: [approved!] });
  await call('favourites.toggle', { uri: favourite! });
  expect((await snapshotsIn(home)).length).toBeGreaterThan(2);

  await call('spotify.disconnect');
  expect(await snapshotsIn(home)).toEqual([approved!, favourite!].toSorted());
  const lists = await app.services.db.selectFrom('dailySearches').select('uris').execute();
  expect(lists).toEqual([{ uris: JSON.stringify([approved]) }]);
});

test('what a search no longer finds is deleted, unless the family uses it', async () => {
  const home = await household();
  const { app, call, catalogue, signInNewChild } = home;
  const album = catalogue.addAlbum({ name: 'Un soir', artists: ['Les Essais'], keywords: 'jazz' });
  const [loved, passing] = ['Un', 'Deux'].map((name) => catalogue.addTrack({ album, name }).uri);
  const child = await signInNewChild();
  await call('discovery.theme', { themeId: 'jazz' });
  await call('favourites.toggle', { uri: loved! });
  expect(await snapshotsIn(home)).toContain(passing);

  album.keywords = '';
  await app.restart(() => app.clock.jump(DAY));
  await signInChild(call, child);
  await call('discovery.theme', { themeId: 'jazz' });
  expect(await snapshotsIn(home)).toContain(loved);
  expect(await snapshotsIn(home)).not.toContain(passing);
});
