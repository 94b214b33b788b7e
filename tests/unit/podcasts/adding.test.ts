import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadDirectory, showsForAge } from '#electron/podcasts/directory/index.ts';
import { suitsAge } from '#shared/podcasts.ts';
import { FAULTS, feed } from '#tests/podcasts/standIn.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { household, LUCIOLES } from './household.ts';

test.each([2, 3, 5, 7, 9, 12, 15])('a child of %d is offered three shows for that age', async (age) => {
  const shows = showsForAge(await loadDirectory(), age);
  expect(shows.map((show) => suitsAge(show, age) && show.kind !== 'news')).toEqual([true, true, true]);
});

test('the directory and the proposal need no network, and the proposal ends once taken or declined', async () => {
  const { call, publisher, lea, hugo, subscribe, titles } = await household();
  const directory = await call('podcasts.directory');
  const adverts = (title: string) => directory.find((show) => show.title === title)?.adverts;
  expect([directory.length, adverts('Bestioles'), adverts('Petit Lapin')]).toEqual([75, false, true]);
  const proposal = await call('podcasts.proposal');
  expect(publisher.requests).toEqual([]);

  const { show } = proposal.find(({ childIds }) => childIds.includes(lea.childId))!;
  const uri = await subscribe(show.url);
  expect(await titles(uri)).toContain('Le départ');
  expect((await call('podcasts.directory')).filter((known) => known.uri === uri)).toMatchObject([
    { title: show.title },
  ]);
  expect((await call('podcasts.proposal')).map(({ childIds }) => childIds)).toEqual(
    Array(3).fill([hugo.childId]),
  );
  await call('podcasts.declineProposal');
  expect(await call('podcasts.proposal')).toEqual([]);
});

test('a parent opens a show on trial, which no child has and nothing stores', async () => {
  const { call, lea, as, publish, titles } = await household();
  const { uri, description } = await call('podcasts.preview', { url: publish(LUCIOLES) });
  expect([description, await titles(uri)]).toEqual([
    'Des histoires inventées pour les essais.',
    LUCIOLES.episodes,
  ]);
  expect(await call('podcasts.list')).toEqual([]);
  await expect(as(lea, () => titles(uri))).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
});

test('a result of Apple’s without a feed gets the directory’s address, or an explanation', async () => {
  const { call, publisher, subscribe, subscription } = await household();
  const result = (collectionId: number, more: object) => ({
    kind: 'podcast',
    collectionId,
    collectionName: `Olma ${collectionId}`,
    ...more,
  });
  publisher.apple.push(
    result(1, { collectionExplicitness: 'notExplicit', contentAdvisoryRating: 'Explicit' }),
    result(2, { feedUrl: 'http://nas.example/flux' }),
  );
  const [known, feedless] = await call('podcasts.search', { text: 'olma' });
  expect(known).toMatchObject({ title: 'Olma', problem: null, explicit: false });
  expect(feedless).toMatchObject({
    explicit: true,
    problem: expect.stringContaining('ne donne pas son flux'),
  });
  await expect(subscribe(feedless!.url)).rejects.toThrow('ne donne pas son flux');
  await subscribe(known!.url);
  expect((await subscription()).url).toContain('radiofrance-podcast.net');

  publisher.serve('/search', FAULTS.webPage);
  await expect(call('podcasts.search', { text: 'olma' })).rejects.toThrow('portail Wi-Fi');
});

test('neither Apple nor a feed on the internet leads home', async () => {
  const asked: string[] = [];
  const { app, publisher, subscribe, episodes } = await household('basic', {
    resolveHost: async () => ['192.168.1.20'],
    fetch: (url, init) =>
      (url as string).includes('nas.')
        ? Promise.reject(new Error(`asked ${asked.push(url as string)}`))
        : fetch(url, init),
  });
  publisher.apple.push({
    kind: 'podcast',
    collectionId: 7,
    collectionName: 'Piège',
    feedUrl: 'http://nas.example/flux',
  });
  await expect(subscribe('https://podcasts.apple.com/fr/podcast/piege/id7?i=1000')).rejects.toThrow(
    'adresse privée',
  );

  const { url } = (await loadDirectory())[0]!;
  const trap = {
    title: 'Piège',
    artwork: 'http://nas.example/a.png',
    episodes: [{ title: 'Un', audio: 'http://nas.example/a.mp3' }],
  };
  publisher.serve(new URL(url).pathname, FAULTS.redirect(302, 'http://nas.example/flux'));
  await expect(subscribe(url)).rejects.toThrow('adresse privée');
  publisher.serve(
    new URL(url).pathname,
    feed({ ...trap, next: 'http://nas.example/2', itunes: { 'new-feed-url': 'http://nas.example/flux' } }),
  );
  const [episode] = await episodes(await subscribe(url));
  const { catalogue } = app.services;
  expect(await catalogue.cover('podcast', episode!.cover!.split('/').at(-1)!)).toBeNull();
  await expect(catalogue.openAudio(episode!.uri, { signal: new AbortController().signal })).rejects.toThrow(
    'adresse privée',
  );
  expect(asked).toEqual([]);
});

test('an address is taken as people paste it, or refused with its cause', async () => {
  const { call, subscribe, publish } = await household();
  const url = publish(LUCIOLES);
  const [uri, atOnce] = await Promise.all([subscribe(url), subscribe(url)]);
  expect(atOnce).toBe(uri);
  for (const pasted of [
    `  ${url}\n`,
    `<${url}>`,
    `«\u00a0${url}\u00a0»`,
    `Écoute ça : ${url}`,
    `${url}#haut`,
    url.replace('http://', ''),
  ])
    expect(await subscribe(pasted), pasted).toBe(uri);
  for (const [pasted, words] of [
    ['les lucioles', 'pas une adresse'],
    ['lucioles', 'pas une adresse'],
    ['file:///flux.xml', 'http://'],
    ['https://open.spotify.com/show/1', 'Cherchez-le par son nom'],
    ['https://podcasts.apple.com/fr/browse', 'ne désigne pas un podcast'],
    ['https://podcasts.apple.com/fr/podcast/x/id404', 'ne connaît pas'],
  ] as const)
    await expect(subscribe(pasted), pasted).rejects.toThrow(words);
  await expect(call('podcasts.subscribe', { url, childIds: ['personne'] })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
  expect(await call('podcasts.list')).toHaveLength(1);
});

test('subscriptions go out to an OPML file, and come back from it', async () => {
  const { app, call, subscribe, publish } = await household();
  const url = publish(LUCIOLES);
  await subscribe(url);
  const path = join(scratchFolder(), 'abonnements.opml');
  Object.assign(app.desktop, { pickSavePath: async () => path, pickFiles: async () => [path] });
  expect(await call('podcasts.exportOpml')).toEqual({ shows: 1 });
  expect(await call('podcasts.readOpml')).toEqual([{ title: 'Les Lucioles', url }]);
});
