import { describe, expect, test } from 'vitest';
import { DAY } from '#shared/calendar.ts';
import { ok } from '#tests/spotify/exchange.ts';
import { household, titlesOf } from './household.ts';

const redirect = (location: string) => ({ status: 302, headers: { location } });

describe('a link from a phone', () => {
  test('gives its item, however it is shortened or wrapped', async () => {
    const { catalogue, search } = await household();
    const { id } = catalogue.track('Confettis');
    const pasted = [
      `https://spotify.link/track-${id}`,
      `spotify.app.link/track-${id}?_p=1`,
      `https://open.spotify.com/s/track-${id}`,
      `Écoute ça : https://spotify.link/track-${id}.`,
      `Confettis (https://open.spotify.com/track/${id}?si=1&utm_source=copy-link)`,
      `HTTPS://Open.Spotify.com/track/${id}`,
    ];
    for (const text of pasted) expect(titlesOf(await search(text)), text).toEqual(['Confettis']);
    const playlist = catalogue.addPlaylist({ name: 'Vacances' });
    for (const text of [
      `open.spotify.com/user/mamie/playlist/${playlist.id}`,
      `spotify:user:mamie:playlist:${playlist.id}`,
    ])
      expect(titlesOf(await search(text)), text).toEqual(['Vacances']);
  });

  test('that names no music says so, and is never searched as words', async () => {
    const { standIn, search } = await household();
    const advice = {
      entries: [],
      failure: { message: expect.stringContaining('Ouvrez-le dans un navigateur') },
    };
    expect(await search('https://open.spotify.com/user/mamie')).toMatchObject(advice);
    expect(await search('https://open.spotify.com/s/perdu')).toMatchObject(advice);

    standIn.fail(redirect('/boucle'), { on: /spotify\.link\/boucle/ });
    expect(await search('https://spotify.link/boucle')).toMatchObject(advice);
    expect(standIn.received(/boucle/)).toHaveLength(4);

    standIn.fail(redirect(`${standIn.url}/ailleurs`), { on: /spotify\.link\/loin/ });
    expect(await search('https://spotify.link/loin')).toMatchObject(advice);
    expect(standIn.received(/ailleurs|search/)).toEqual([]);
  });
});

test.each([{ best_match: 'x' }, { best_match: { items: 3 } }, { tracks: null, version: 2 }])(
  'a search reads only its own key of %j',
  async (others) => {
    const { standIn, search } = await household();
    const albums = { items: [{ type: 'album', id: 'a1', name: 'Demandé' }], next: null };
    standIn.fail(ok({ ...others, albums }), { on: /search/ });
    expect(await search('demandé', 'album')).toMatchObject({
      entries: [{ title: 'Demandé' }],
      failure: null,
    });
    expect(await search('demandé', 'track')).toMatchObject({ entries: [], failure: null });
  },
);

describe('an audiobook', () => {
  async function withBook(playable: boolean) {
    const home = await household();
    const book = home.catalogue.addShow({ name: 'Le Long Voyage', audiobook: true });
    const chapters = ['Départ', 'Tempête', 'Retour'].map((name) =>
      home.catalogue.addEpisode(book, { name, playable, explicit: name === 'Tempête' }),
    );
    return { ...home, book, chapters };
  }

  test('is a show whose chapters come in order, and pass the gate like episodes', async () => {
    const { call, book, chapters, search, signInNewChild, comeBack } = await withBook(true);
    expect((await search(`https://open.spotify.com/audiobook/${book.id}`)).entries).toMatchObject([
      { uri: book.uri },
    ]);
    expect(titlesOf(await call('music.open', { uri: book.uri }))).toEqual(['Départ', 'Tempête', 'Retour']);

    await comeBack(8 * DAY);
    expect((await search(`https://open.spotify.com/chapter/${chapters[0]!.id}`)).entries).toMatchObject([
      { kind: 'episode', uri: chapters[0]!.uri, album: 'Le Long Voyage', within: [book.uri] },
    ]);
    await signInNewChild();
    expect(titlesOf(await call('music.open', { uri: book.uri }))).toEqual(['Départ', 'Retour']);
  });

  test('follows its chapters’ numbers when it has them', async () => {
    const { call, standIn, book } = await withBook(true);
    const row = (number: number) => ({
      type: 'chapter',
      id: `c${number}`,
      name: `N°${number}`,
      chapter_number: number,
      duration_ms: 1,
    });
    standIn.fail(ok({ items: [2, 0, 1].map(row) }), { on: /episodes$/ });
    expect(titlesOf(await call('music.open', { uri: book.uri }))).toEqual(['N°0', 'N°1', 'N°2']);
  });

  test('that this account may not hear says why', async () => {
    const { call, book } = await withBook(false);
    await expect(call('music.open', { uri: book.uri })).rejects.toThrow('livre audio');
  });
});
