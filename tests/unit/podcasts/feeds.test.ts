import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { listingOf } from '#electron/podcasts/feed/listing.ts';
import { readOpml, writeOpml } from '#electron/podcasts/feed/opml.ts';
import { parsePage } from '#electron/podcasts/feed/parse.ts';
import { xmlText } from '#electron/podcasts/feed/xmlText.ts';
import { identify } from '#electron/podcasts/identity.ts';
import { LIMITS } from '#electron/podcasts/limits.ts';
import { atomOf, rssOf, type StandInEpisode, type StandInShow } from '#tests/podcasts/feeds.ts';

type Episodes = StandInShow['episodes'];

const read = (xml: string | Buffer) =>
  listingOf([{ page: parsePage(xmlText(Buffer.from(xml))), url: 'https://editeur.example/flux' }]);
const listed = (episodes: Episodes, itunes = {}) =>
  read(rssOf({ title: 'Essai', episodes, itunes })).episodes;
const titles = (episodes: Episodes, itunes = {}) => listed(episodes, itunes).map(({ title }) => title);
const one = (episode: Partial<StandInEpisode>) => listed([{ title: 'Un', ...episode }])[0];

describe('reading a feed', () => {
  test.each([
    ['ISO-8859-1', 'windows-1252'],
    ['ISO-8859-15', 'iso-8859-15'],
    ['UTF-8', 'windows-1252'],
    ['ISO-8859-1', 'utf-8'],
    ['UTF-16', 'utf-16'],
  ])('accents are right when it says %s and is in %s', (declared, real) => {
    const xml = rssOf({ title: 'Le cœur de Noël', episodes: ["L'été"] }, declared);
    expect(read(iconv.encode(xml, real))).toMatchObject({
      title: 'Le cœur de Noël',
      episodes: [{ title: "L'été" }],
    });
  });

  test('an Atom feed lists its audio', () => {
    expect(read(atomOf({ title: 'Atome', episodes: ['Un', 'Deux'] })).episodes).toMatchObject([
      { title: 'Un', audioUrl: 'https://editeur.example/audio/Un.mp3' },
      { title: 'Deux' },
    ]);
  });

  test.each([
    ['<b>Le loup</b> &amp; l&rsquo;agneau', 'Le loup & l’agneau'],
    ['&lt;i&gt;Le loup&lt;/i&gt;', 'Le loup'],
    ['<a href="https://pub.example">Le loup</a><img src=x><script>alert(1)</script>', 'Le loup'],
    ['Le loup - https://pub.example/offre', 'Le loup'],
    ['Le loup (www.pub.example)', 'Le loup'],
    ['2 < 3 & 5 > 4', '2 < 3 & 5 > 4'],
    ['La fÃ©e', 'La fée'],
    ['https://pub.example', 'Épisode 1'],
  ])('the title %s is shown as %s', (title, shown) => expect(one({ title })?.title).toBe(shown));

  test.each([
    ['289', 289],
    ['4:49', 289],
    ['00:04:49.0', 289],
    ['1:00:00', 3600],
    ['', 0],
    ['Cinq minutes', 0],
    ['-5', 0],
  ])('the duration "%s" is %d s', (duration, seconds) =>
    expect(one({ itunes: { duration } })?.durationMs).toBe(seconds * 1000),
  );

  test.each([
    ['Tue, 02 Jan 2024 10:00:00 +0100', '2024-01-02T09:00:00Z'],
    ['Tue, 02 Jan 2024 10:00:00', '2024-01-02T10:00:00Z'],
    ['mar., 02 Jan 2024 10:00:00 GMT', '2024-01-02T10:00:00Z'],
    ['2024-01-02T10:00:00', '2024-01-02T10:00:00Z'],
    ['2024-01-02', '2024-01-02T00:00:00Z'],
    ['Saison 2', ''],
  ])('the date "%s"', (date, instant) =>
    expect(one({ date })?.publishedAt).toBe(Date.parse(instant) || null),
  );

  test.each([
    ['yes', true],
    ['True', true],
    ['explicit', true],
    ['No', false],
    ['clean', false],
    ['', false],
  ])('explicit "%s" is %s', (explicit, marked) =>
    expect(one({ itunes: { explicit } })?.explicit).toBe(marked),
  );

  test('audio is found whatever its type, and only over http or https', () => {
    expect(
      titles([
        { title: 'Octets', audio: '/ecouter?id=1', audioType: 'application/octet-stream' },
        { title: 'Sans type', audioType: '' },
        { title: 'Film', audio: '/film.mp4', audioType: 'video/mp4' },
        { title: 'Coloriage', audio: '/dessin.pdf', audioType: '' },
        { title: 'Fichier', audio: 'file:///musique/secret.mp3' },
      ]),
    ).toEqual(['Octets', 'Sans type']);
  });

  test('trailers and promotions are left out, and a bonus story is not', () => {
    expect(
      titles([
        { title: 'Bientôt', itunes: { episodeType: 'Trailer' } },
        'Bande-annonce : saison 2',
        {
          title: 'Écoutez sur notre application',
          audio: 'https://media.example/podcast09/app_rf_promotion.mp3?stationId=1',
        },
        { title: 'Découvrez Les Castors', itunes: { episodeType: 'bonus' } },
        { title: 'Le conte de Noël', itunes: { episodeType: 'bonus' } },
        'Découvrez les volcans',
      ]),
    ).toEqual(['Le conte de Noël', 'Découvrez les volcans']);
  });

  test('a feed that stops short is refused, and entities are not expanded', () => {
    const xml = rssOf({ title: 'Essai', episodes: ['Un', 'Deux'] });
    expect(() => read(xml.slice(0, xml.lastIndexOf('<item>')))).toThrow('incomplet');
    const doctype = `<!DOCTYPE rss [<!ENTITY a "${'ha'.repeat(50)}">]><rss `;
    expect(read(xml.replace('<rss ', doctype).replace('Essai', '&a;')).title).not.toContain('haha');
  });

  test('only the latest episodes of an endless show are kept', () => {
    const page = parsePage(rssOf({ title: 'Essai', episodes: ['Un'] }));
    const items = Array.from({ length: LIMITS.episodes + 1 }, (_, day) => ({
      ...page.items[0]!,
      publishedAt: day,
    }));
    const { episodes } = listingOf([{ page: { ...page, items }, url: 'https://editeur.example' }]);
    expect([episodes.length, episodes[0]?.publishedAt]).toEqual([LIMITS.episodes, 1]);
  });
});

describe('listening order', () => {
  const date = 'Mon, 06 Jan 2025 05:00:00 GMT';

  test.each([
    ['Le trésor (#/4)'],
    ['Le trésor, partie #'],
    ['Épisode # : le trésor'],
    ['Le trésor - Ep.#'],
    ['Le trésor (#)'],
    ['Le trésor #'],
    ['0#. Le trésor'],
    ['Le trésor, #e partie'],
  ])('four parts with one timestamp, named %s', (name) => {
    const parts = (...numbers: number[]) => numbers.map((number) => name.replace('#', String(number)));
    expect(titles(parts(3, 1, 4, 2).map((title) => ({ title, date })))).toEqual(parts(1, 2, 3, 4));
  });

  test('a first part that is dated after the second still comes first, and stories do not mix', () => {
    expect(titles(['Tina 2/2 : la fuite', 'Tina 1/2 : le vol', 'Seule', 'Max 10/10', 'Max 9/10'])).toEqual([
      'Tina 1/2 : le vol',
      'Tina 2/2 : la fuite',
      'Seule',
      'Max 9/10',
      'Max 10/10',
    ]);
    const twoTellings = [
      'Partie 1 : le loup',
      'Partie 2 : le loup',
      'Partie 1 : la fée',
      'Partie 2 : la fée',
    ];
    expect(titles(twoTellings)).toEqual(twoTellings);
  });

  test('a serial goes by season and number, and what has none keeps its place', () => {
    const part = (season: number, episode: number) => ({
      title: `S${season}E${episode}`,
      itunes: { season, episode },
    });
    expect(titles([part(2, 1), part(1, 10), 'Intermède', part(1, 2)], { type: 'serial' })).toEqual([
      'S1E2',
      'S1E10',
      'Intermède',
      'S2E1',
    ]);
  });

  test('an episode with no date stays between its neighbours', () => {
    expect(titles(['Un', { title: 'Deux', date: null }, 'Trois'])).toEqual(['Un', 'Deux', 'Trois']);
  });
});

describe('an episode keeps its id', () => {
  const ids = (episodes: Episodes, before: Episodes = []) =>
    identify(listed(episodes), identify(listed(before), [])).map(({ id }) => id);
  const base = ['Un', 'Deux'].map((title) => ({ title, guid: title, audio: `/${title}.mp3` }));

  test.each<[string, (episode: StandInEpisode) => Partial<StandInEpisode>]>([
    ['its guid changes', ({ title }) => ({ guid: `new ${title}` })],
    ['its guid goes', () => ({ guid: null })],
    ['all guids become one', () => ({ guid: 'same' })],
    ['guids are swapped', ({ title }) => ({ guid: title === 'Un' ? 'Deux' : 'Un' })],
    ['its host changes', ({ title }) => ({ guid: `new ${title}`, audio: `/new/${title}.mp3` })],
    ['its guid and title change', ({ title }) => ({ guid: `new ${title}`, title: `${title} bis` })],
    ['its title and audio change', ({ title }) => ({ title: `${title} bis`, audio: `/new/${title}.mp3` })],
  ])('when %s', (_, change) => {
    expect(
      ids(
        base.map((episode) => ({ ...episode, ...change(episode) })),
        base,
      ),
    ).toEqual(ids(base));
  });

  test.each([
    ['of their own', String],
    ['in common', () => 'same'],
    ['missing', () => null],
  ])('hourly episodes with one title are each listed, with guids %s', (_, guid) => {
    const hourly = (...hours: number[]) =>
      hours.map((hour) => ({
        title: 'Le journal',
        guid: guid(hour),
        audio: `/${hour}.mp3`,
        date: `2025-01-06T0${hour}:00:00Z`,
      }));
    const before = ids(hourly(1, 2, 3));
    const after = ids(hourly(2, 3, 4), hourly(1, 2, 3));
    expect(after.slice(0, 2)).toEqual(before.slice(1));
    expect(new Set([...before, ...after]).size).toBe(4);
  });
});

describe('OPML', () => {
  test('what is written is read back', () => {
    const feeds = [{ title: 'Tom & "Léa" < 3', url: 'https://editeur.example/flux?a=1&b=2' }];
    expect(readOpml(writeOpml(feeds))).toEqual(feeds);
  });

  test('folders are opened, and a feed counts once', () => {
    const line = '<outline text="Oli" xmlUrl="https://editeur.example/oli"/>';
    expect(readOpml(`<opml><body><outline text="Soir">${line}</outline>${line}</body></opml>`)).toEqual([
      { title: 'Oli', url: 'https://editeur.example/oli' },
    ]);
  });

  const many = Array.from(
    { length: LIMITS.opmlShows + 1 },
    (_, n) => `<outline text="a" xmlUrl="https://e.example/${n}"/>`,
  );
  test.each([
    ['n’est pas une liste', '<html></html>'],
    ['incomplet', '<opml><body><outline text="a" xmlUrl="https://e.example"/>'],
    ['aucun podcast', '<opml><body></body></opml>'],
    ['trop de podcasts', `<opml><body>${many.join('')}</body></opml>`],
  ])('a bad file is told as « %s »', (message, text) => expect(() => readOpml(text)).toThrow(message));
});
