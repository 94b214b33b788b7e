import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { LIMITS } from '#electron/podcasts/limits.ts';
import { DAY, HOUR, MINUTE } from '#shared/calendar.ts';
import { rssOf } from '#tests/podcasts/feeds.ts';
import { drawArtwork } from '#tests/podcasts/media.ts';
import { FAULTS, feed, file } from '#tests/podcasts/standIn.ts';
import { signInParent } from '#tests/support/people.ts';
import { household, LUCIOLES } from './household.ts';

const FOUR = { ...LUCIOLES, episodes: [...LUCIOLES.episodes, 'Quatre'] };

test('changed guids make no twins and lose no place, even once the cached feeds are gone', async () => {
  const { app, call, lea, as, subscribe, publish, episodes, keepPlace } = await household();
  const uri = await subscribe(publish(LUCIOLES));
  const before = await episodes(uri);
  await keepPlace(before[1]!.uri, 20_000);

  publish({ ...LUCIOLES, episodes: LUCIOLES.episodes.map((title) => ({ title, guid: `autre ${title}` })) });
  await call('podcasts.refresh', { uri });
  expect(await episodes(uri)).toEqual(before);

  await app.restart(() => rmSync(join(app.dataDir, 'rebuildable'), { recursive: true }));
  await app.services.podcasts.refreshDue();
  expect(await as(lea, () => call('stories.places', { uri }))).toEqual({
    [before[1]!.uri]: { positionMs: 20_000, finished: false },
  });
});

test('a feed that moves for good is followed, under the same name', async () => {
  const { call, publisher, subscribe, publish, episodes, subscription } = await household();
  const first = publish(LUCIOLES);
  const uri = await subscribe(first);
  const before = await episodes(uri);

  const second = publisher.serve('/second', feed(FOUR));
  publisher.serve('/feed', FAULTS.redirect(302, 'second'));
  await call('podcasts.refresh', { uri });
  expect((await subscription()).url).toBe(first);
  publisher.serve('/feed', FAULTS.redirect(301, 'second'));
  await call('podcasts.refresh', { uri });
  expect((await subscription()).url).toBe(second);

  publisher.serve('/second', feed({ ...FOUR, itunes: { 'new-feed-url': '/third' } }));
  await call('podcasts.refresh', { uri });
  expect((await subscription()).url, 'the new address does not work yet').toBe(second);
  const third = publisher.serve('/third', feed({ ...FOUR, itunes: { 'new-feed-url': '/third' } }));
  await call('podcasts.refresh', { uri, whole: true });
  expect((await subscription()).url).toBe(third);

  expect((await episodes(uri)).slice(0, 3)).toEqual(before);
  for (const url of [first, second, third]) expect(await subscribe(url)).toBe(uri);
  expect(await call('podcasts.list')).toHaveLength(1);
});

test('each fault is named, and leaves the address and the episodes as they were', async () => {
  const { call, publisher, subscribe, publish, titles, subscription } = await household('basic', {
    resolveHost: async () => ['93.184.216.34'],
    fetch: (url, init) =>
      (url as string).startsWith('https:')
        ? Promise.reject(new Error('net::ERR_CERT_AUTHORITY_INVALID'))
        : fetch(url, init),
  });
  const url = publish(LUCIOLES);
  const uri = await subscribe(url);
  for (const [fault, words] of [
    [FAULTS.redirect(302, 'https://douteux.example/'), 'certificat'],
    [FAULTS.webPage, 'page web'],
    [FAULTS.redirect(301, publisher.serve('/portail', FAULTS.webPage)), 'portail Wi-Fi'],
    [FAULTS.status(511), 'portail Wi-Fi'],
    [FAULTS.status(403), 'refuse l’accès (erreur 403)'],
    [FAULTS.status(404), 'erreur 404'],
    [FAULTS.status(503), 'en panne'],
    [FAULTS.cut(rssOf(FOUR)), 'coupée'],
    [FAULTS.endless, 'trop gros (30\u00a0Mo'],
    [feed({ ...LUCIOLES, episodes: [] }), 'aucun épisode'],
    [file('{}'), 'pas à un flux'],
  ] as const) {
    publisher.serve('/feed', fault);
    await expect(call('podcasts.refresh', { uri })).rejects.toThrow(words);
    expect(await subscription()).toMatchObject({ url, problem: expect.stringContaining(words) });
    expect(await titles(uri)).toEqual(LUCIOLES.episodes);
  }

  // A repaired feed that would still answer "not modified".
  publisher.serve('/feed', FAULTS.stale(feed(FOUR)));
  await call('podcasts.refresh', { uri });
  expect([await titles(uri), (await subscription()).problem]).toEqual([FOUR.episodes, null]);
});

test('feeds are refreshed daily and conditionally, and one that fails waits longer each time', async () => {
  const { app, publisher, subscribe, publish } = await household();
  await subscribe(publisher.serve('/autre', feed({ title: 'Autre', episodes: ['Seul'] })));
  await subscribe(publish(LUCIOLES));

  async function askedAfter(ms: number) {
    publisher.requests.length = 0;
    app.clock.jump(ms);
    await app.services.clock.accept();
    await app.services.podcasts.refreshDue();
    return publisher.requests
      .map(({ path, headers }) => `${path}${headers['if-none-match'] ? ' if changed' : ''}`)
      .toSorted();
  }

  expect(await askedAfter(23 * HOUR)).toEqual([]);
  publisher.serve('/autre', FAULTS.status(500));
  expect(await askedAfter(HOUR)).toEqual(['/autre if changed', '/feed if changed']);
  for (const minutes of [15, 30, 60]) {
    expect(await askedAfter((minutes - 1) * MINUTE)).toEqual([]);
    expect(await askedAfter(MINUTE)).toEqual(['/autre']);
  }
  expect(await askedAfter(7 * DAY)).toEqual(['/autre', '/feed']);
});

test('all pages are read, up to a limit; pages that go round end, and one that fails loses nothing', async () => {
  const { call, publisher, subscribe, titles, subscription } = await household();
  const page = (name: string, number: number, next: number) =>
    publisher.serve(
      `/${name}/${number}`,
      feed({
        title: name,
        next: String(next),
        episodes: [{ title: `N${number}`, date: `${2025 - number}-01-01` }],
      }),
    );
  const [ring] = [page('ronde', 0, 1), page('ronde', 1, 2), page('ronde', 2, 0)];
  const uri = await subscribe(ring);
  expect(await titles(uri)).toEqual(['N2', 'N1', 'N0']);
  publisher.serve('/ronde/1', FAULTS.status(503));
  await call('podcasts.refresh', { uri, whole: true });
  expect(await titles(uri)).toEqual(['N2', 'N1', 'N0']);
  expect((await subscription()).problem).toMatch(/^Une partie des épisodes.*503/);

  const [long] = Array.from({ length: LIMITS.feedPages + 1 }, (_, number) =>
    page('long', number, number + 1),
  );
  expect(await titles(await subscribe(long!))).toHaveLength(LIMITS.feedPages);
});

test('what a child has begun or loved stays listed, in its place, when the publisher drops it', async () => {
  const { call, lea, as, subscribe, publish, episodes, titles, keepPlace } = await household();
  const uri = await subscribe(publish(FOUR));
  const [one, , three] = await episodes(uri);
  await keepPlace(one!.uri, 5000);
  await as(lea, () => call('favourites.toggle', { uri: three!.uri }));
  for (const last of ['Cinq', 'Six']) {
    publish({ ...LUCIOLES, episodes: ['Quatre', last] });
    await call('podcasts.refresh', { uri });
    expect(await titles(uri)).toEqual(['Un', 'Trois', 'Quatre', last]);
  }
});

test('a feed that cannot be written still serves, and shows open with no network after a restart', async () => {
  const { app, call, publisher, subscribe, publish, titles, subscription } = await household();
  const folder = join(app.dataDir, 'rebuildable', 'podcast-feeds');
  mkdirSync(join(folder, '..'), { recursive: true });
  writeFileSync(folder, '');
  const uri = await subscribe(publish(LUCIOLES));
  expect([await titles(uri), (await subscription()).problem]).toEqual([
    LUCIOLES.episodes,
    expect.any(String),
  ]);

  rmSync(folder);
  await call('podcasts.refresh', { uri });
  await publisher.close();
  await app.restart();
  await signInParent(call);
  expect([await titles(uri), (await subscription()).problem]).toEqual([LUCIOLES.episodes, null]);
});

test('artwork is shrunk and kept; what is too large, or no picture, is not shown', async () => {
  const { app, call, publisher, subscribe, publish, subscription } = await household();
  const uri = await subscribe(publish(LUCIOLES));
  const png = await drawArtwork('lune', 800);
  const vast = Buffer.from(png);
  vast.writeUInt32BE(100_000, 16);

  async function coverFrom(name: string, body: string | Buffer) {
    publish({ ...LUCIOLES, artwork: publisher.serve(`/${name}`, file(body, 'image/png')) });
    await call('podcasts.refresh', { uri });
    const key = (await subscription()).show.cover!.split('/').at(-1)!;
    await app.services.catalogue.cover('podcast', key);
    return app.services.catalogue.cover('podcast', key);
  }

  expect(imageSize((await coverFrom('lune', png))!.bytes)).toMatchObject({ width: 600, type: 'jpg' });
  expect(await coverFrom('vaste', vast)).toBeNull();
  expect(await coverFrom('lourde', Buffer.concat([png, Buffer.alloc(LIMITS.artworkBytes)]))).toBeNull();
  expect(await coverFrom('svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')).toBeNull();
  expect(publisher.requests.filter(({ path }) => path !== '/feed')).toHaveLength(4);
});
