import { expect, test } from 'vitest';
import { THEMES, themesForAge } from '#electron/discovery/themeBook.ts';
import { SECOND } from '#shared/calendar.ts';
import { type Item, TUNES_URI } from '#shared/music.ts';
import { track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';
import type { TestApp } from '#tests/support/services.ts';

async function hear(app: TestApp, ...items: Item[]) {
  for (const { uri } of items) {
    await app.call('player.play', { uri });
    await app.clock.advance(30 * SECOND);
    await app.call('player.stop');
  }
}

const titles = (rows: { item: Item }[]) => rows.map(({ item }) => item.title);

test('every age has several themes, and none from outside its band', () => {
  for (let age = 0; age <= 25; age++) expect(themesForAge(age).length).toBeGreaterThanOrEqual(3);
  expect(themesForAge(12).map(({ id }) => id)).not.toContain('comptines');
  expect(themesForAge(5).map(({ id }) => id)).not.toContain('rock');
  expect(themesForAge(null)).toEqual(themesForAge(6));
  expect(new Set(THEMES.map(({ id }) => id)).size).toBe(THEMES.length);
});

test('without Spotify, each theme shown holds something', async () => {
  const { app } = await startFamily([]);
  const themes = await app.call('discovery.themes');
  expect(themes.map(({ id }) => id).toSorted()).toEqual(['animaux', 'berceuses', 'comptines', 'danser']);
  for (const { id } of themes)
    expect((await app.call('discovery.theme', { themeId: id })).items).not.toEqual([]);
  expect(await app.call('discovery.shows')).toEqual([]);
  await expect(app.call('discovery.theme', { themeId: 'inconnu' })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});

test('the top five counts every child, is filled with tunes, and forgets a child who is deleted', async () => {
  const [un, deux, story] = [track('Un'), track('Deux'), track('Conte', { kind: 'episode' })];
  const { app, lea, hugo, asParent } = await startFamily([un, deux, story]);
  await hear(app, un, un, deux, story, story, story);
  await signInChild(app.call, hugo);
  await hear(app, deux, deux);
  expect(titles(await app.call('history.recent'))).toEqual(['Deux']);

  await signInChild(app.call, lea);
  const top = await app.call('history.top');
  expect(top.map(({ plays }) => plays)).toEqual([3, 2, 0, 0, 0]);
  expect(titles(top).slice(0, 2)).toEqual(['Deux', 'Un']);
  expect(top.slice(2).map(({ item }) => item.within)).toEqual([[TUNES_URI], [TUNES_URI], [TUNES_URI]]);

  await asParent(() => app.call('children.remove', { childId: hugo.childId }));
  expect((await app.call('history.top')).map(({ plays }) => plays)).toEqual([2, 1, 0, 0, 0]);
});

test('the history shows the ten latest items, each once', async () => {
  const music = Array.from({ length: 12 }, (_, index) => track(`Titre ${index}`));
  const { app } = await startFamily(music);
  await hear(app, ...music, music[5]!);
  expect(titles(await app.call('history.recent'))).toEqual(
    [5, 11, 10, 9, 8, 7, 6, 4, 3, 2].map((n) => `Titre ${n}`),
  );
});

test.each([[['Zoé Tapage']], [['Les Lutins', 'ZOE TAPAGE']]])(
  'a much-played favourite by %j leaves every list once the artist is blocked',
  async (artists) => {
    const [loud, calm] = [track('Comptine bruyante', { artists }), track('Comptine calme')];
    const { app, lea, asParent } = await startFamily([loud, calm]);
    await hear(app, loud, loud, calm);
    const { id } = await app.call('playlists.createOwn', { name: 'À moi' });
    for (const { uri } of [loud, calm]) {
      await app.call('favourites.toggle', { uri });
      await app.call('playlists.add', { id, uri });
    }
    const screens = async () =>
      [
        await app.call('favourites.list'),
        await app.call('history.recent'),
        await app.call('history.top'),
        await app.call('music.search', { text: 'comptine' }),
        await app.call('discovery.theme', { themeId: 'comptines' }),
        await app.call('playlists.mine'),
      ].map((reply) => JSON.stringify(reply));
    for (const screen of await screens()) expect(screen).toContain('bruyante');

    await asParent(() =>
      app.call('rules.block', { childId: lea.childId, kind: 'artist', name: 'zoe tapage' }),
    );
    for (const screen of await screens()) {
      expect(screen).not.toContain('bruyante');
      expect(screen).toContain('calme');
    }
    expect((await app.call('favourites.list')).total).toBe(1);
    expect((await app.call('playlists.mine'))[0]?.collection.total).toBe(1);
  },
);
