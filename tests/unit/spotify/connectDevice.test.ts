import { expect, test } from 'vitest';
import { deviceFor } from '#electron/spotify/outputs/spotifyOutput.ts';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { AUTOPLAY } from '#tests/spotify/repertoire.ts';
import { signInParent } from '#tests/support/people.ts';
import { livingRoom } from './livingRoom.ts';

test('a child gets the device only by opt-in, and never at the strict level', () => {
  const device = { id: 'a', name: 'Salon', forChildren: true };
  const child = { role: 'child', childId: 'c', parentId: 'p' } as const;
  expect(deviceFor(child, false, device)).toBe(device);
  expect(deviceFor(child, true, device)).toBeNull();
  expect(deviceFor(child, false, { ...device, forChildren: false })).toBeNull();
  expect(
    deviceFor({ role: 'parent', parentId: 'p' }, false, { ...device, forChildren: false }),
  ).not.toBeNull();
});

test('plays an album under the ceiling, counts its time, stops before autoplay, then makes no call', async () => {
  const { call, standIn, devices, play, pass, sounding, signInNewChild } = await livingRoom();
  expect(devices.map(({ name }) => name)).toEqual(['Enceinte du salon', 'Téléphone']);
  await signInNewChild();
  await play();
  expect(standIn.stream.speaker.volumePercent).toBe(30);

  const heard = new Set<string | null>();
  for (let ms = 0; ms < 3 * MINUTE + 5 * SECOND; ms += 500) {
    heard.add(sounding());
    await pass(500);
  }
  expect([...heard]).toEqual([...['Un', 'Deux', 'Trois'].map((name) => `${name} @ Enceinte du salon`), null]);
  expect(standIn.stream.current()?.recording.name).not.toBe(AUTOPLAY.name);
  expect((await call('allowance.get')).usedMs).toBeGreaterThan(170 * SECOND);
  expect(standIn.received(/GET \/v1\/me\/player$/).length).toBeLessThanOrEqual(3 * 6);

  const calls = standIn.received().length;
  await pass(HOUR / 2, MINUTE);
  expect(standIn.received()).toHaveLength(calls);
});

test('pauses, seeks, resumes in place and sets the volume', async () => {
  const { call, standIn, play, pass, sounding } = await livingRoom();
  await play();
  await pass(3 * SECOND);
  await call('player.seek', { positionMs: 20 * SECOND });
  await call('player.setVolume', { volume: 0.25 });
  await call('player.pause');
  await pass(5 * SECOND);
  expect(sounding()).toBeNull();
  await call('player.resume');
  expect(standIn.stream.current()).toMatchObject({
    paused: false,
    positionMs: 20 * SECOND,
    device: { volumePercent: 25 },
  });
});

test('when the phone takes the stream, says so and never pauses the phone', async () => {
  const { call, standIn, catalogue, play, pass, sounding, signInNewChild } = await livingRoom();
  await signInNewChild();
  await play();
  await pass(3 * SECOND);
  standIn.stream.play(standIn.stream.phone, catalogue.track('Café crème'));
  await pass(16 * SECOND);
  expect(await call('player.state')).toMatchObject({ failure: { message: 'Spotify est utilisé ailleurs' } });
  expect(sounding()).toBe('Café crème @ Téléphone');
});

test('stops what the phone pushes to the device, and skips an explicit twin', async () => {
  const { standIn, catalogue, tracks, play, pass, sounding, signInNewChild } = await livingRoom();
  tracks[0]!.relinkedTo = catalogue.addTrack({ name: 'Un', explicit: true });
  tracks[1]!.relinkedTo = catalogue.addTrack({ name: 'Deux (remastérisé)' });
  await signInNewChild();
  await play();
  await pass(6 * SECOND);
  expect(sounding()).toBe('Deux (remastérisé) @ Enceinte du salon');
  standIn.stream.play(standIn.stream.speaker, catalogue.track(AUTOPLAY.name));
  await pass(16 * SECOND);
  expect(sounding()).toBeNull();
});

test('finds a device whose id has changed, retries a 404 once, then says what is wrong', async () => {
  const { call, standIn, play, pass, sounding } = await livingRoom();
  const failure = async () => (await call('player.state')).failure;
  standIn.stream.speaker.id = 'renouvelé';
  standIn.fail(FAULTS.noDevice, { on: /player\/play/, times: 1 });
  await play();
  expect(sounding()).toBe('Un @ Enceinte du salon');

  standIn.fail(FAULTS.noDevice, { on: /player\/play/ });
  await play();
  expect(await failure()).toMatchObject({ code: 'DEVICE_ACTIVATION_FAILED_RETRY' });
  expect(standIn.received(/player\/play/)).toHaveLength(4);

  standIn.stream.forget(standIn.stream.speaker);
  await play();
  await pass(SECOND);
  expect(await failure()).toMatchObject({ message: "Aucun appareil Spotify n'a été trouvé, réessayez" });
});

test('a play that the device refuses tells the parent to check it', async () => {
  const { call, standIn, tracks } = await livingRoom();
  standIn.fail(FAULTS.restricted, { on: /player\/play/ });
  await call('player.play', { uri: tracks[0]!.uri });
  expect((await call('player.state')).failure?.message).toBe(
    "Impossible de lire le titre. Assurez-vous qu'un appareil Spotify est actif.",
  );
});

test('twenty quick clicks wait behind the command under way, and only the last is sent', async () => {
  const { call, standIn, tracks, play, pass, sounding } = await livingRoom();
  const slow = Promise.withResolvers<void>();
  standIn.fail(slow.promise, { on: /player\/play/, times: 1 });
  const clicks = [play()];
  await expect.poll(() => standIn.received(/player\/play/)).toHaveLength(1);
  for (let click = 1; click <= 20; click += 1)
    clicks.push(call('player.jump', { uri: tracks[click % 3]!.uri }));
  expect(standIn.received(/player\/play/)).toHaveLength(1);
  slow.resolve();
  await Promise.all(clicks);
  await pass(SECOND);
  expect(standIn.received(/player\/play/)).toHaveLength(2);
  expect(sounding()).toBe('Trois @ Enceinte du salon');
});

test('a slow answer while one item stops does not pause the next', async () => {
  const { call, standIn, play, pass, sounding } = await livingRoom();
  await play();
  await pass(3 * SECOND);
  const slow = Promise.withResolvers<void>();
  standIn.fail(slow.promise, { on: /GET \/v1\/me\/player$/, times: 1 });
  await call('player.next');
  slow.resolve();
  await pass(SECOND);
  expect(sounding()).toBe('Deux @ Enceinte du salon');
});

test.each([
  ['502', FAULTS.badGateway],
  ['a passing 403', FAULTS.restricted],
  ['202 and nothing', FAULTS.swallowed],
  ['a short 429', FAULTS.rateLimit(1)],
  ['a dropped connection', FAULTS.offline],
])('a play answered with %s is sent again, and no song is skipped', async (_, fault) => {
  const { standIn, play, pass, sounding, signInNewChild, state, usedMs } = await livingRoom();
  await signInNewChild();
  standIn.fail(fault, { on: /player\/play/, times: 2 });
  await play();
  await pass(20 * SECOND);
  expect(sounding()).toBe('Un @ Enceinte du salon');
  expect(await state()).toMatchObject({ status: 'playing', failure: null });
  expect(await usedMs()).toBeLessThanOrEqual(standIn.stream.current()!.positionMs);
});

test('a volume refused once is set at the second try', async () => {
  const { standIn, play, sounding, signInNewChild } = await livingRoom();
  await signInNewChild();
  standIn.fail(FAULTS.restricted, { on: /player\/volume/, times: 1 });
  await play();
  expect([sounding(), standIn.stream.speaker.volumePercent]).toEqual(['Un @ Enceinte du salon', 30]);
});

test('a device that refuses the volume stops the child’s album once, and the parent reads why', async () => {
  const { call, standIn, play, pass, plays, signInNewChild, state } = await livingRoom();
  await signInNewChild();
  standIn.fail(FAULTS.volumeRefused, { on: /player\/volume/ });
  await play();
  await pass(5 * SECOND);
  expect(await state()).toMatchObject({ status: 'paused', item: { title: 'Un' }, failure: {} });
  expect(plays()).toEqual([]);
  await signInParent(call);
  expect(await call('notices.list')).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('ne laisse pas régler son volume') }),
  );
});

test('Spotify’s own app is given the album for a parent, and still stops before the next track', async () => {
  const { call, album, tracks, pass, plays, sounding } = await livingRoom('Téléphone');
  await call('player.play', { uri: tracks[0]!.uri });
  expect(plays()).toEqual([{ context_uri: album.uri, offset: { uri: tracks[0]!.uri }, position_ms: 0 }]);
  await pass(58 * SECOND);
  expect(sounding()).toBe('Un @ Téléphone');
  await pass(2 * SECOND);
  expect(sounding()).toBeNull();
});

test('a speaker that turns out to need the album is given it from then on', async () => {
  const { call, standIn, play, pass, plays, sounding } = await livingRoom();
  standIn.stream.speaker.needsContext = true;
  await play();
  await pass(6 * SECOND);
  await call('player.next');
  expect(sounding()).toBe('Deux @ Enceinte du salon');
  expect(plays().map((body) => 'context_uri' in body!)).toEqual([false, true, true]);
});

test('a child is neither given the album on Spotify’s own app nor charged for its silence', async () => {
  const { call, play, pass, plays, signInNewChild, state, usedMs } = await livingRoom('Téléphone');
  await signInNewChild();
  await play();
  await pass(MINUTE);
  expect(await state()).toMatchObject({
    status: 'paused',
    item: { title: 'Un' },
    positionMs: 0,
    failure: {},
  });
  expect(await usedMs()).toBe(0);
  expect(plays().map((body) => 'uris' in body!)).toEqual([true, true, true]);
  await signInParent(call);
  expect(await call('notices.list')).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('ne convient pas pour un enfant') }),
  );
});

test('neither an advert nor one empty state is taken for another listener', async () => {
  const { standIn, play, pass, sounding, signInNewChild, state, usedMs } = await livingRoom();
  await signInNewChild();
  await play();
  await pass(15 * SECOND);
  standIn.stream.advertise(20 * SECOND);
  await pass(25 * SECOND);
  expect(await usedMs()).toBeLessThanOrEqual(20 * SECOND);
  standIn.fail({ status: 204 }, { on: /GET \/v1\/me\/player$/, times: 1 });
  await pass(20 * SECOND);
  expect(await state()).toMatchObject({ status: 'playing', failure: null });
  expect(sounding()).toBe('Un @ Enceinte du salon');
});

test.each([
  [false, 'Un'],
  [true, 'Deux'],
])(
  'a twin of another title is known by `linked_from`, and vetted (explicit: %s)',
  async (explicit, title) => {
    const { standIn, catalogue, tracks, play, pass, plays, signInNewChild, state } = await livingRoom();
    const twin = catalogue.addTrack({ name: 'Number one', explicit });
    tracks[0]!.relinkedTo = twin;
    await signInNewChild();
    await play();
    await pass(10 * SECOND);
    expect(await state()).toMatchObject({ status: 'playing', item: { title } });
    expect(standIn.received(new RegExp(`tracks/${twin.id}`))).toHaveLength(1);
    expect(plays()).toHaveLength(explicit ? 2 : 1);
  },
);
