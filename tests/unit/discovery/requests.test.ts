import { expect, test } from 'vitest';
import { MOST_WAITING_SONGS } from '#electron/discovery/requestBox.ts';
import { DAY } from '#shared/calendar.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { householdWith } from '../library/household.ts';
import { household, LUCIOLES } from '../podcasts/household.ts';

test('a request for time is made once, answered by any grant, and lapses with its day', async () => {
  const { app, parent, lea, asParent } = await startFamily([]);
  const waiting = () => asParent(() => app.call('requests.waiting'));
  const first = await app.call('requests.ask', { kind: 'time' });
  expect(await app.call('requests.ask', { kind: 'time' })).toEqual(first);
  expect(await waiting()).toMatchObject([{ kind: 'time', childName: 'Léa' }]);

  await app.call('rules.grantTimeAtKiosk', { childId: lea.childId, minutes: 5, password: parent.password });
  expect(await app.call('requests.mine')).toMatchObject([{ answer: 'yes' }]);
  expect(await waiting()).toEqual([]);

  const refused = await app.call('requests.ask', { kind: 'time' });
  await asParent(async () => {
    await app.call('requests.decline', refused);
    await expect(app.call('requests.decline', refused)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
  expect(await app.call('requests.mine')).toMatchObject([{ answer: 'no' }, { answer: 'yes' }]);

  await app.call('requests.ask', { kind: 'time' });
  await app.restart(() => app.clock.jump(DAY));
  expect(await waiting()).toEqual([]);
});

test('a song is approved at the kiosk, among those that lack nothing else', async () => {
  const wanted = track('Le pirate');
  const barred = [
    track('Le pirate grossier', { explicit: true }),
    track('Le pirate des parents', { parentsOnly: true }),
    track('Le pirate bloqué', { artists: ['Tapage'] }),
  ];
  const { app, parent, hugo, lea, asParent } = await startFamily([wanted, ...barred], {
    filterLevel: 'strict',
  });
  await asParent(() => app.call('rules.block', { childId: null, kind: 'artist', name: 'Tapage' }));
  const request = await app.call('requests.ask', { kind: 'song', text: ' pirate ' });
  const signed = { ...request, password: parent.password };

  await expect(
    app.call('requests.candidatesAtKiosk', { ...signed, password: 'au-hasard-1' }),
  ).rejects.toMatchObject({ code: 'WRONG_SECRET' });
  expect((await app.call('requests.candidatesAtKiosk', signed)).items).toEqual([{ ...wanted, cover: null }]);
  for (const { uri } of barred)
    await expect(app.call('requests.approveAtKiosk', { ...signed, uri })).rejects.toMatchObject({
      code: 'CONTENT_BLOCKED',
    });
  expect(await app.call('requests.mine')).toMatchObject([{ text: 'pirate', answer: 'waiting', item: null }]);

  await app.call('requests.approveAtKiosk', { ...signed, uri: wanted.uri });
  expect((await app.call('session.get')).who).toMatchObject({ childId: lea.childId });
  expect(await app.call('discovery.approved')).toEqual([wanted]);

  await signInChild(app.call, hugo);
  await app.call('requests.dismiss', request);
  expect([await app.call('requests.mine'), await app.call('discovery.approved')]).toEqual([[], []]);

  await signInChild(app.call, lea);
  expect(await app.call('requests.mine')).toMatchObject([{ answer: 'yes', item: wanted }]);
  await app.call('requests.dismiss', request);
  expect(await app.call('requests.mine')).toEqual([]);
});

test('songs are asked for at any level, a few at a time, and wait for as long as it takes', async () => {
  const { app, asParent } = await startFamily([]);
  const ask = (text: string) => app.call('requests.ask', { kind: 'song', text });
  await expect(ask(' a ')).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'text' });
  expect(await ask('Éléphant')).toEqual(await ask('elephant'));
  for (let count = 1; count < MOST_WAITING_SONGS; count++) await ask(`<b>Chanson</b> ${count}`);
  await expect(ask('Une de trop')).rejects.toMatchObject({ code: 'CONFLICT', field: 'text' });

  await app.restart(() => app.clock.jump(30 * DAY));
  const waiting = await asParent(() => app.call('requests.waiting'));
  expect(waiting).toHaveLength(MOST_WAITING_SONGS);
  expect(waiting[0]?.text).toBe('<b>Chanson</b> 4');
});

test('a request that is put off stays with the parent once the child has read so', async () => {
  const song = track('Le pirate');
  const { app, asParent } = await startFamily([song]);
  const unnamed = await app.call('requests.ask', { kind: 'story' });
  const named = await app.call('requests.ask', { kind: 'song', text: 'pirate' });
  await asParent(() => app.call('requests.postpone', named));
  expect(await app.call('requests.mine')).toMatchObject([{ answer: 'later' }, { answer: 'waiting' }]);
  await app.call('requests.dismiss', named);
  expect(await app.call('requests.mine')).toMatchObject([{ kind: 'story', text: '' }]);

  await app.restart(() => app.clock.jump(30 * DAY));
  await asParent(async () => {
    expect(await app.call('requests.waiting')).toMatchObject([{ kind: 'story' }, { answer: 'later' }]);
    expect((await app.call('requests.candidates', named)).offers).toMatchObject([
      { item: song, refusal: null },
    ]);
    await app.call('requests.approve', { ...named, uri: song.uri });
    await app.call('requests.postpone', unnamed);
  });
  expect(await app.call('requests.ask', { kind: 'story' })).toEqual(unnamed);
  expect(await app.call('requests.mine')).toMatchObject([
    { answer: 'yes', item: song },
    { answer: 'waiting' },
  ]);
});

test('a parent gives the track or its album, which lets no explicit track through', async () => {
  const music = collection('album', 'En mer', [
    track('Le pirate'),
    track('La sirène'),
    track('Juron', { explicit: true }),
  ]);
  const [album, pirate, , curse] = music;
  const { app, asParent } = await startFamily(music, { filterLevel: 'strict' });
  const request = await app.call('requests.ask', { kind: 'song', text: 'pirate' });
  await asParent(async () => {
    expect((await app.call('requests.candidates', request)).offers).toEqual([
      { item: pirate, alone: true, whole: album.uri, refusal: { reason: 'notApproved' } },
    ]);
    await expect(
      app.call('requests.approve', { ...request, uri: curse!.uri, whole: true }),
    ).rejects.toMatchObject({
      code: 'CONTENT_BLOCKED',
    });
    await app.call('requests.approve', { ...request, uri: pirate!.uri, whole: true });
  });
  expect((await app.call('music.open', album)).entries).toEqual(music.slice(1, 3));
});

test('a story of the family’s is found, and a parents-only song is said to be so', async () => {
  const { app, lea, willPick, scanned } = await householdWith({
    'Contes/Le chat botté/01.mp3': { title: 'Chapitre 1', album: 'Le chat botté', seconds: 0.1, hertz: 300 },
    'Parents/noir.mp3': { title: 'Le chat noir', seconds: 0.1, hertz: 400 },
  });
  willPick('Contes');
  await app.call('library.addFolder', { kind: 'stories', audience: 'children' });
  willPick('Parents');
  await app.call('library.addFolder', { kind: 'music', audience: 'parents' });
  await scanned();
  await app.call('rules.setOverrides', { childId: lea.childId, overrides: { filterLevel: 'strict' } });
  await signInChild(app.call, lea);
  const request = await app.call('requests.ask', { kind: 'song', text: 'le chat' });
  const why = 'Dossier réservé aux parents';

  const atKiosk = await app.call('requests.candidatesAtKiosk', { ...request, password: 'une-souris-verte' });
  expect(atKiosk.withheld).toEqual([{ title: null, why }]);
  await unlockToParentSpace(app.call);
  expect(await app.call('requests.candidates', request)).toMatchObject({
    offers: [{ item: { title: 'Chapitre 1' }, alone: true, whole: expect.stringContaining('local:show:') }],
    withheld: [{ title: 'Le chat noir', why }],
  });
});

test('an episode of a podcast that the child does not have comes with its show', async () => {
  const { call, as, hugo, publish, subscribe } = await household();
  const show = await subscribe(publish(LUCIOLES));
  const request = await as(hugo, () => call('requests.ask', { kind: 'story', text: 'les lusioles' }));
  const [offer] = (await call('requests.candidates', request)).offers;
  expect(offer).toMatchObject({ alone: false, whole: show });
  const gift = { ...request, uri: offer!.item.uri };
  await expect(call('requests.approve', gift)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
  await call('requests.approve', { ...gift, whole: true });
  expect(await as(hugo, () => call('requests.mine'))).toMatchObject([{ item: { uri: gift.uri } }]);
});
