import { describe, expect, test } from 'vitest';
import { DAY } from '#shared/calendar.ts';
import { playlistUri } from '#shared/music.ts';
import { SHELF } from '#shared/shelf.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { householdWith, tones } from '../library/household.ts';
import { startHome } from './home.ts';

describe('the list', () => {
  test('holds every source, is searched and filtered, and marks each child', async () => {
    const { call, lea, hugo, setLevel, share, approve, shelved, named } = await startHome();
    await setLevel(lea, 'strict');
    await approve('Lointain');
    await share('Écoutes du soir', [hugo], [named('Aube')]);

    expect(await shelved({ kind: 'album' })).toEqual(
      expect.arrayContaining(['Grenier', 'Lointain', 'Matin']),
    );
    expect(await shelved({ kind: 'show' })).toEqual(['Contes', 'Zut de zut']);
    expect(await shelved({ text: 'MELAN' })).toEqual(['Mélange']);
    expect(await shelved({ text: '%' })).toEqual([]);
    expect(await shelved({ childId: lea.childId, text: 'l' })).toContain('Lointain');
    expect(await shelved({ childId: lea.childId, kind: 'playlist' })).toEqual([]);
    const marks = async (text: string) => (await call('shelf.list', { text })).cards[0]!.marks;
    expect(await marks('mélange')).toMatchObject([
      { childId: lea.childId, state: 'refused', refusal: { reason: 'notApproved' } },
      {
        childId: hugo.childId,
        state: 'partly',
        refusal: { reason: 'explicit' },
        heard: { allowed: 2, total: 3 },
      },
    ]);
    expect(await marks('ecoutes')).toMatchObject([
      { refusal: { reason: 'notShared' } },
      { state: 'allowed' },
    ]);
    const { items } = await call('shelf.open', { uri: named('Mélange').uri });
    expect(items.map((line) => line.marks[1]!.state)).toEqual(['allowed', 'refused', 'allowed']);
  });

  test('comes in pages that miss nothing, in natural order or by artist', async () => {
    const numbers = Array.from({ length: 2 * SHELF.pageSize + 5 }, (_, index) => index + 1);
    const own = numbers.flatMap((n) => {
      const [album, ...items] = collection('album', `Tome ${n}`, [
        track(`Air ${n}`, { explicit: n % 3 === 0 }),
      ]);
      return [{ ...album, artists: [`Voix ${1000 - n}`] }, ...items];
    });
    const { call, lea } = await startHome({ own, web: [] });
    async function whole(query: object) {
      const titles = [];
      for (let from: number | null = 0; from !== null;) {
        const page: { cards: { collection: { title: string } }[]; next: number | null } = await call(
          'shelf.list',
          { text: 'tome', from, ...query },
        );
        titles.push(...page.cards.map((card) => Number(card.collection.title.slice(5))));
        from = page.next;
      }
      return titles;
    }
    expect(await whole({})).toEqual(numbers);
    expect(await whole({ order: 'artist' })).toEqual(numbers.toReversed());
    expect(await whole({ childId: lea.childId })).toEqual(numbers.filter((n) => n % 3 !== 0));
  });

  test('follows the files: what is new, what waits, and an album that is blocked then renamed', async () => {
    const home = await householdWith(tones('Musique/Matin/Aube.wav', 'Histoires/Loup/Un.wav'));
    const { app, lea } = home;
    const cards = async (query = {}) => (await app.call('shelf.list', query)).cards;
    await home.add('Musique');
    await home.setLevel('strict');
    const [{ collection: matin }] = (await cards({ text: 'matin' })) as [
      Awaited<ReturnType<typeof cards>>[0],
    ];
    await home.approve(matin);
    expect(await cards({ only: 'new' })).toEqual([]);

    await home.drop('Musique/Matin/Rosée.wav');
    await home.add('Histoires', { kind: 'stories' });
    expect(await cards({ only: 'new' })).toMatchObject([{ kind: 'book', collection: { title: 'Loup' } }]);
    expect((await cards({ order: 'latest' }))[0]!.collection.title).toBe('Loup');
    expect(await cards({ only: 'toReview' })).toMatchObject([
      { collection: { title: 'Matin' }, toReview: 1, marks: [{ state: 'partly' }] },
    ]);

    await home.setLevel('basic');
    await app.call('shelf.give', { childIds: [lea.childId], uris: [matin.uri], given: false });
    home.move('Musique/Matin', 'Musique/Autre nom');
    await home.rescan();
    expect(await home.heard()).toEqual(['Un']);

    app.services.connection.exec(`UPDATE shelf_arrivals SET at = at - ${SHELF.newForDays * DAY}`);
    expect(await cards({ only: 'new', kind: 'book' })).toEqual([]);
  });
});

describe('giving', () => {
  test('gives many things to several children at once, and is undone exactly', async () => {
    const { call, lea, hugo, setLevel, share, give, named, rows } = await startHome();
    await setLevel(lea, 'strict');
    const playlist = playlistUri(await share('Soir', [hugo], [named('Douce')]));
    await give(false, ['Matin'], [hugo]);
    await call('rules.block', { childId: null, kind: 'show', name: 'Contes' });
    const before = rows();

    const { changeId, verdicts } = await give(true, ['Matin', playlist, 'Contes'], [lea, hugo]);
    expect(verdicts.map(({ state }) => state)).toEqual([
      'allowed',
      'allowed',
      'allowed',
      'allowed',
      'refused',
      'refused',
    ]);
    expect(verdicts.at(-1)!.block).toMatchObject({ childId: null, name: 'Contes' });
    await call('shelf.undo', { changeId });
    expect(rows()).toEqual(before);
    await expect(call('shelf.undo', { changeId })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('withdrawing blocks only what would still get through, for that child alone', async () => {
    const { call, lea, hugo, setLevel, approve, give, named } = await startHome();
    await setLevel(lea, 'strict');
    await approve('Matin', 'Salon');
    await give(false, ['Matin', 'Contes']);
    expect(await call('rules.blocks')).toMatchObject([
      { childId: lea.childId, kind: 'show', name: 'Contes' },
    ]);
    expect(
      await call('rules.verdicts', { uris: [named('Contes').uri], childIds: [hugo.childId] }),
    ).toMatchObject([{ state: 'allowed' }]);
  });

  test('is not undone over a later choice, and changes nothing when it is refused', async () => {
    const { call, lea, give, rows } = await startHome();
    const first = await give(true, ['Matin']);
    const second = await give(false, ['Matin']);
    const before = rows();
    await expect(call('shelf.undo', first)).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(give(true, ['Matin', 'Salon'])).rejects.toMatchObject({ code: 'INVALID_INPUT' });
    await expect(give(true, ['Matin', 'fake:album:inconnu'])).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(give(true, ['Matin'], [lea, { ...lea, childId: 'parti' }])).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
    expect(rows()).toEqual(before);
    await call('shelf.undo', second);
    await call('shelf.undo', first);
  });
});

test('requests, additions and new items wait in one list, until each is answered', async () => {
  const { call, lea, hugo, own, setLevel, share, approve, named, asChild, asParent } = await startHome();
  await setLevel(lea, 'strict');
  await approve('Matin');
  const midi = track('Midi', { album: 'Matin', within: [named('Matin').uri] });
  own.push(midi);
  const id = await share('Soir', [hugo]);
  await asChild(hugo);
  await call('playlists.add', { id, uri: named('Douce').uri });
  const request = await call('requests.ask', { kind: 'time' });
  await asParent();

  expect(await call('shelf.waiting')).toMatchObject([
    { kind: 'request', childIds: [hugo.childId], request: { kind: 'time' } },
    { kind: 'addition', childIds: [hugo.childId], item: { title: 'Douce' } },
    { kind: 'newItem', childIds: [lea.childId], item: { title: 'Midi' } },
  ]);
  expect(await call('shelf.waitingCount')).toBe(3);
  await call('requests.decline', request);
  await call('playlists.approve', { id, uris: [named('Douce').uri] });
  await call('newItems.review', {
    childId: lea.childId,
    holder: named('Matin').uri,
    uris: [midi.uri],
    approved: false,
  });
  expect(await call('shelf.waitingCount')).toBe(0);
});

test('a block says how much it covers; a mistyped one suggests a name and is no active rule', async () => {
  const { call } = await startHome();
  const activeRules = async () => (await call('history.counters')).activeRules;
  const before = await activeRules();
  await call('rules.block', { childId: null, kind: 'artist', name: 'Zoe Lefebvre' });
  expect(await activeRules()).toBe(before);
  await call('rules.block', { childId: null, kind: 'artist', name: 'zoelefevre' });
  await call('rules.block', { childId: null, kind: 'album', name: 'melange' });
  await call('rules.block', { childId: null, kind: 'album', name: 'Matin', artist: 'Un autre' });
  expect(await call('shelf.blockCoverage')).toMatchObject([
    { items: 0, suggestions: ['Zoé Lefèvre'] },
    { items: 2, suggestions: [] },
    { items: 3, suggestions: [] },
    { items: 0, suggestions: [] },
  ]);
  expect(await activeRules()).toBe(before + 2);
});
