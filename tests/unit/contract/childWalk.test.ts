import { expect, onTestFinished, test } from 'vitest';
import { selectionOf } from '#electron/charts/yearCharts.ts';
import { THEMES } from '#electron/discovery/themeBook.ts';
import { SECOND } from '#shared/calendar.ts';
import { contract } from '#shared/contract/index.ts';
import { COLLECTION_KINDS, type Entry, isItem, ITEM_KINDS, playlistUri } from '#shared/music.ts';
import { DEFAULT_RULES, FILTER_LEVELS, type FilterLevel } from '#shared/rules.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import {
  addChild,
  finishOnboarding,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

// Each forbidden thing has this word in its title, and so in its URI and its cover's address.
const MARK = /proscrit/i;
const episode = { kind: 'episode' } as const;
const tune = (title: string, more = {}) => track(`Comptine ${title}`, more);

function catalogueFor(level: FilterLevel): Entry[] {
  const [hit] = selectionOf(1988 + 8);
  return [
    ...collection('album', 'Comptines mêlées', [
      tune('proscrit explicite', { explicit: true }),
      tune('proscrit artiste', { artists: ['Max feat. LES CASSEROLES'] }),
      tune('proscrit titre'),
      tune('proscrit des parents'),
      ...(level === 'enhanced'
        ? [tune('proscrit merde'), tune('proscrit genre', { genres: ['drill'] })]
        : []),
      tune('permise'),
    ]),
    ...collection('album', 'Comptines, album proscrit', [tune('proscrit aussi', { explicit: true })]),
    ...collection('show', 'Comptines du soir', [
      tune('proscrit épisode', { ...episode, explicit: true }),
      tune('racontée', episode),
    ]),
    ...collection('show', 'Comptines, série proscrite', [tune('proscrit par sa série', episode)]),
    ...(level === 'strict'
      ? collection('folder', 'Comptines, dossier proscrit', [tune('proscrit sans accord')])
      : []),
    track(hit!.title, { uri: 'fake:track:tube-proscrit', artists: [hit!.artist], explicit: true }),
  ];
}

/** A child who has played, loved and listed everything, while it was still allowed. */
async function afterLaxDays(level: FilterLevel) {
  const standIn = await startStandIn();
  onTestFinished(standIn.close);
  const far = standIn.catalogue.addTrack({
    name: 'Comptine proscrit lointaine',
    explicit: true,
    album: 'Comptines lointaines',
  });
  const music = catalogueFor(level);
  const app = await startApp({ music, environment: { spotifyUrl: standIn.url } });
  await signUpParent(app.call);
  const child = await addChild(app.call, { birthDate: '2018-06-01', speaks: true });
  const { childId } = child;
  await finishOnboarding(app.call);
  await connectSpotify(app.call, { dataDir: app.dataDir });
  await app.call('rules.setDefaults', { ...DEFAULT_RULES, blockExplicit: false });
  const shared = await app.call('playlists.create', {
    title: 'Comptines de la famille',
    childIds: [childId],
  });

  await signInChild(app.call, child);
  const own = await app.call('playlists.createOwn', { name: 'Mes comptines' });
  for (const uri of [...music.filter(isItem).map((item) => item.uri), far.uri]) {
    await app.call('favourites.toggle', { uri });
    for (const { id } of uri.includes('permise') ? [shared] : [shared, own])
      await app.call('playlists.add', { id, uri });
    if (uri === far.uri) continue;
    await app.call('player.play', { uri });
    await app.clock.advance(2 * SECOND);
  }
  // As if each had lasted long enough to enter the rankings.
  await app.services.db.updateTable('plays').set({ skipped: 0 }).execute();
  await app.call('dailyPick.list');
  await app.call('discovery.theme', { themeId: THEMES[0]!.id });

  await unlockToParentSpace(app.call);
  const uriOf = (title: string) => music.find((entry) => entry.title === title)!.uri;
  const approved = [
    'Comptines mêlées',
    'Comptines du soir',
    'Comptines, série proscrite',
    'Comptine permise',
    'Comptine proscrit explicite',
    'Comptine proscrit titre',
  ];
  if (level === 'strict')
    await app.call('rules.approve', { childId, uris: [...approved.map(uriOf), far.uri] });
  await app.call('rules.block', { childId, kind: 'artist', name: 'Les Casseroles' });
  await app.call('rules.block', { childId: null, kind: 'track', name: 'Comptine proscrit titre' });
  await app.call('rules.block', { childId, kind: 'show', name: 'Comptines, série proscrite' });
  music.find(({ title }) => title.endsWith('des parents'))!.parentsOnly = true;
  await app.call('rules.setDefaults', { ...DEFAULT_RULES, filterLevel: level });
  app.published.length = 0;
  app.speaker.heard.length = 0;
  await signInChild(app.call, child);

  const uris = [
    ...music.map(({ uri }) => uri),
    far.uri,
    far.release.uri,
    playlistUri(shared.id),
    playlistUri(own.id),
  ];
  return { app, far, uris, playlistIds: [shared.id, own.id] };
}

function combinations(fields: [string, unknown[]][]): object[] {
  return fields.reduce<object[]>(
    (all, [field, values]) => all.flatMap((input) => values.map((value) => ({ ...input, [field]: value }))),
    [{}],
  );
}

test.each(FILTER_LEVELS)(
  'at the %s level, no call that a child can make shows or plays a forbidden item',
  async (level) => {
    const { app, far, uris, playlistIds } = await afterLaxDays(level);
    const values: Record<string, unknown[]> = {
      uri: uris,
      id: playlistIds,
      themeId: THEMES.map(({ id }) => id),
      text: ['comptine', 'proscrit', `https://open.spotify.com/track/${far.id}`],
      kind: [...ITEM_KINDS, ...COLLECTION_KINDS],
      where: ['local', 'remote', 'everywhere'],
      page: [0],
      limit: [undefined, 5],
      name: ['Encore'],
      emoji: [undefined],
      positionMs: [0],
      volume: [1],
      shuffle: [true],
      repeat: ['all'],
      after: [null],
      token: ['inconnu'],
      state: ['silent'],
      movedOnTo: [undefined],
      loudness: [null],
      byMs: [-15_000],
      requestId: [1],
      dark: [true],
      colour: ['teal'],
      over: [uris.find((uri) => uri.includes('racontee'))],
    };
    const local = uris.filter((uri) => uri.startsWith('fake:'));
    const byHand: Record<string, unknown[]> = {
      'player.play': [
        ...uris
          .filter((uri) => uri !== far.release.uri)
          .flatMap((uri) => [{ uri }, { from: uri }, { uri, excerpt: true }]),
        { list: local },
      ],
      'voice.say': [{ about: 'time' }, ...uris.map((uri) => ({ about: 'name', uri }))],
      'playlists.putBack': uris.flatMap((uri) => playlistIds.map((id) => ({ id, uri }))),
      'requests.ask': [{ kind: 'time' }, { kind: 'song', text: 'une comptine' }],
    };

    // Calls that take something away come last, so that the others still have it to leak.
    const takesAway = (name: string) => Number(/\.(remove|putBack|delete|restore|toggle|stop)$/.test(name));
    const calls = Object.entries(contract)
      .filter(([, { access }]) => access === 'child' || access === 'listener')
      .toSorted(([a], [b]) => takesAway(a) - takesAway(b));
    const showing: string[] = [];

    for (const [name, { input }] of calls) {
      const schema = 'unwrap' in input ? input.unwrap() : input;
      const fields = 'shape' in schema ? Object.keys(schema.shape) : null;
      const inputs =
        byHand[name] ??
        (fields ? combinations(fields.map((field) => [field, values[field] ?? []])) : [undefined]);
      let answered = false;
      await app.call('player.play', { list: local });
      for (const value of inputs) {
        const reply = await app.dispatch(name, value);
        await app.clock.advance(10);
        const text = JSON.stringify(reply);
        expect(text, `${name} ${JSON.stringify(value)}`).not.toMatch(MARK);
        expect(text, `${name} ${JSON.stringify(value)}`).not.toContain(far.id);
        answered ||= reply.ok;
        if (/permise|racontee/.test(text)) showing.push(name);
      }
      expect(answered, `${name} has a valid input in this test`).toBe(true);
    }

    const told = [...app.published, ...app.speaker.names()].map((one) => JSON.stringify(one));
    expect(told.filter((text) => MARK.test(text))).toEqual([]);
    expect(showing).toEqual(
      expect.arrayContaining([
        'music.search',
        'music.open',
        'music.shelf',
        'discovery.wall',
        'player.queue',
        'favourites.list',
        'history.recent',
        'history.top',
        'playlists.open',
        'stories.inProgress',
      ]),
    );
  },
);
