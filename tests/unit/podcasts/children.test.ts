import { expect, test } from 'vitest';
import { SECOND } from '#shared/calendar.ts';
import { FILTER_LEVELS } from '#shared/rules.ts';
import { feed } from '#tests/podcasts/standIn.ts';
import { signInParent } from '#tests/support/people.ts';
import { household, LUCIOLES } from './household.ts';

const BLOCKED = { code: 'CONTENT_BLOCKED' };

test.each(FILTER_LEVELS)(
  'at the %s level, a child has only the shows given to them, less what is explicit',
  async (level) => {
    const { call, publisher, lea, hugo, as, subscribe, publish, episodes, titles } = await household(level);
    if (level === 'basic')
      await call('rules.setOverrides', {
        childId: lea.childId,
        overrides: { filterLevel: level, blockExplicit: false },
      });
    const uri = await subscribe(
      publish({
        ...LUCIOLES,
        episodes: ['Conte du loup', { title: 'Conte osé', itunes: { explicit: 'yes' } }, 'Conte de merde'],
      }),
    );
    await subscribe(
      publisher.serve(
        '/adultes',
        feed({
          title: 'Adultes',
          itunes: { explicit: 'true' },
          episodes: [{ title: 'Conte gris', itunes: { explicit: 'no' } }],
        }),
      ),
    );
    const [wolf, explicit] = await episodes(uri);
    const { id } = await call('playlists.create', { title: 'Soir', childIds: [lea.childId, hugo.childId] });
    await call('playlists.add', { id, uri: wolf!.uri });
    const seen = async () => ({
      shelf: (await call('music.shelf', { kind: 'show' })).entries.map(({ title }) => title),
      found: (await call('music.search', { text: 'conte', kind: 'episode' })).entries
        .map(({ title }) => title)
        .toSorted(),
    });

    await as(lea, async () => {
      const allowed = level === 'basic' ? ['Conte du loup', 'Conte de merde'] : ['Conte du loup'];
      expect(await titles(uri)).toEqual(allowed);
      expect(await seen()).toEqual({ shelf: ['Les Lucioles'], found: allowed.toSorted() });
      expect(JSON.stringify(await call('music.open', { uri }))).not.toMatch(/http|<|\.mp3/);
      await expect(call('player.play', { uri: explicit!.uri })).rejects.toMatchObject(BLOCKED);
    });
    await as(hugo, async () => {
      expect(await seen()).toEqual({ shelf: [], found: [] });
      await expect(call('music.open', { uri })).rejects.toMatchObject(BLOCKED);
      await expect(call('player.play', { uri: wolf!.uri })).rejects.toMatchObject(BLOCKED);
      expect(JSON.stringify(await call('playlists.open', { id }))).not.toContain('loup');
    });
  },
);

test('an episode plays and is counted; an episode or a show can be blocked, taken back or removed', async () => {
  const { app, call, lea, as, subscribe, publish, episodes, titles } = await household('strict');
  const { childId } = lea;
  const url = publish(LUCIOLES);
  const uri = await subscribe(url);
  const before = await episodes(uri);
  await as(lea, async () => {
    await call('player.play', { from: uri });
    await expect
      .poll(async () => (await app.clock.advance(SECOND), await call('history.recent')))
      .toMatchObject([{ item: { title: 'Un' } }]);
  });

  await call('rules.block', { childId, kind: 'track', name: 'Deux', uri: before[1]!.uri });
  expect(await as(lea, () => titles(uri))).toEqual(['Un', 'Trois']);
  await call('rules.withdrawApproval', { childId, uris: [uri] });
  await expect(as(lea, () => titles(uri))).rejects.toMatchObject(BLOCKED);

  await subscribe(url);
  await call('podcasts.remove', { uri });
  expect([await call('podcasts.list'), await as(lea, () => call('history.recent'))]).toEqual([[], []]);
  expect((await episodes(await subscribe(url))).map((item) => item.uri)).toEqual(
    before.map((item) => item.uri),
  );
  await call('rules.block', { childId: null, kind: 'show', name: 'Les Lucioles', uri });
  await expect(as(lea, () => titles(uri))).rejects.toMatchObject(BLOCKED);
});

test('new episodes arrive by themselves, marked as new, or wait for a parent', async () => {
  const { app, call, lea, hugo, as, subscribe, publish, titles, subscription, keepPlace } = await household();
  const uri = await subscribe(publish({ ...LUCIOLES, episodes: ['Un'] }));
  const comeOut = (...episodes: string[]) => (
    publish({ ...LUCIOLES, episodes }),
    call('podcasts.refresh', { uri })
  );
  const fresh = (child = lea) => as(child, () => call('stories.newEpisodes'));
  expect(await fresh()).toEqual([]);

  await comeOut('Un', 'Deux');
  const [second] = await fresh();
  expect([second?.show, await fresh(hugo)]).toEqual([uri, []]);
  await keepPlace(second!.uri, 1000);

  await call('podcasts.setReviewed', { uri, reviewed: true });
  await comeOut('Un', 'Deux', 'Trois', 'Quatre', 'Cinq');
  await app.restart();
  await signInParent(call);
  const [third, fourth] = (await subscription()).waiting;
  expect([await as(lea, () => titles(uri)), await fresh()]).toEqual([['Un', 'Deux'], []]);
  await expect(as(lea, () => call('player.play', { uri: third }))).rejects.toMatchObject(BLOCKED);
  expect(await call('notices.list')).toContainEqual(
    expect.objectContaining({ title: '3\u00a0nouveaux épisodes à vérifier' }),
  );

  expect(await call('shelf.waitingCount')).toBe(3);
  expect((await call('shelf.list', { only: 'toReview' })).cards).toMatchObject([
    {
      kind: 'show',
      toReview: 3,
      marks: [{ state: 'partly', refusal: { reason: 'notReviewed' } }, { state: 'refused' }],
    },
  ]);

  await call('podcasts.review', { uri, episodes: [third!], approved: true });
  await call('podcasts.review', { uri, episodes: [fourth!], approved: false });
  expect(await fresh()).toEqual([{ uri: third, show: uri }]);
  await call('podcasts.setReviewed', { uri, reviewed: false });
  expect(await as(lea, () => titles(uri))).toEqual(['Un', 'Deux', 'Trois', 'Cinq']);
});

test('a restore keeps the subscriptions, and gives back no show that was taken from a child', async () => {
  const { app, call, publisher, lea, subscribe, publish } = await household();
  const uri = await subscribe(publish(LUCIOLES));
  await call('backups.takeNow');
  const [backup] = (await call('backups.overview')).backups;
  await call('rules.withdrawApproval', { childId: lea.childId, uris: [uri] });
  await subscribe(publisher.serve('/autre', feed({ title: 'Autre', episodes: ['Seul'] })));
  await call('backups.restore', { number: backup!.number });
  await app.restart();
  await signInParent(call);
  const shows = (await call('podcasts.list')).map(({ show, childIds }) => [
    show.title,
    [show.total, childIds],
  ]);
  expect(Object.fromEntries(shows)).toEqual({ 'Les Lucioles': [3, []], Autre: [1, [lea.childId]] });
});
