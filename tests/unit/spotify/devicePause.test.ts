import { expect, test } from 'vitest';
import { TELL_PARENT_AFTER_MS } from '#electron/spotify/outputs/devicePause.ts';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { FAULTS, QUOTA_GROUPS } from '#tests/spotify/faults.ts';
import { signInParent } from '#tests/support/people.ts';
import { livingRoom } from './livingRoom.ts';

const PAUSE = /player\/pause/;
const STATE = /GET \/v1\/me\/player$/;
const WARNING = '«\u00a0Enceinte du salon\u00a0» joue peut-être encore';

async function playing() {
  const room = await livingRoom();
  await room.play();
  await room.pass(3 * SECOND);
  return room;
}

test.each([
  ['502', FAULTS.badGateway],
  ['403', FAULTS.restricted],
  ['404', FAULTS.noDevice],
  ['202 and nothing', FAULTS.swallowed],
  ['a lock-out', FAULTS.quota(24 * 3600)],
  ['a dropped connection', FAULTS.offline],
])('a pause answered with %s is repeated until the device is seen silent', async (_, fault) => {
  const { call, standIn, pass, sounding, noticeTitles } = await playing();
  standIn.fail(fault, { on: PAUSE, times: 3 });
  await call('player.pause');
  expect(sounding()).not.toBeNull();
  await pass(5 * SECOND);
  expect(sounding()).toBeNull();
  const calls = standIn.received().length;
  await pass(10 * MINUTE, 10 * SECOND);
  expect(standIn.received()).toHaveLength(calls);
  expect(await noticeTitles()).not.toContain(WARNING);
});

test('a pause goes out whatever is locked, even when the device cannot be looked at', async () => {
  const { call, standIn, search, pass, sounding, noticeTitles } = await playing();
  standIn.fail(FAULTS.quota(24 * 3600), { on: QUOTA_GROUPS.search });
  standIn.fail(FAULTS.quota(24 * 3600), { on: STATE });
  await search('histoires', 'show');
  await pass(15 * SECOND);
  await call('player.pause');
  expect(sounding()).toBeNull();
  await pass(MINUTE);
  expect(await noticeTitles()).toEqual(['Spotify est en pause']);
});

test('a pause outlives its listener, the parent is told while it fails, and it lands when the network is back', async () => {
  const { app, call, standIn, play, pass, sounding, signInNewChild, noticeTitles } = await livingRoom();
  await signInNewChild();
  await play();
  await pass(3 * SECOND);
  standIn.fail(FAULTS.offline);
  await call('session.signOut');
  await signInParent(call);
  await pass(1.5 * TELL_PARENT_AFTER_MS);
  expect(await noticeTitles()).toEqual([WARNING]);
  standIn.heal();
  await pass(TELL_PARENT_AFTER_MS);
  expect([sounding(), await noticeTitles()]).toEqual([null, []]);
  const logged = await app.services.db.selectFrom('eventLog').select('summary').execute();
  expect(logged.filter(({ summary }) => summary.includes('pas confirmé la pause'))).toHaveLength(1);
});

test('a pause that fails at the end of the queue is repeated too', async () => {
  const { call, standIn, tracks, pass, sounding } = await livingRoom();
  await call('player.play', { uri: tracks[0]!.uri });
  standIn.fail(FAULTS.badGateway, { on: PAUSE, times: 1 });
  await pass(MINUTE - SECOND / 2);
  expect(sounding()).toBeNull();
});

test('a pause that is never confirmed stops costing calls after an hour, and its warning stays', async () => {
  const { call, standIn, pass, noticeTitles, comeBack } = await playing();
  standIn.fail(FAULTS.unavailable);
  await call('player.pause');
  await pass(HOUR + 2 * MINUTE, MINUTE);
  const calls = standIn.received().length;
  expect(calls).toBeLessThan(160);
  await pass(HOUR, 10 * MINUTE);
  expect(standIn.received()).toHaveLength(calls);
  await comeBack();
  expect(await noticeTitles()).toEqual([WARNING]);
});

test('quitting warns of a pause that failed, and of no other', async () => {
  const { standIn, play, noticeTitles, comeBack, sounding } = await playing();
  await comeBack();
  expect([sounding(), await noticeTitles()]).toEqual([null, []]);
  await play();
  standIn.fail(FAULTS.badGateway, { on: PAUSE });
  await comeBack();
  expect(await noticeTitles()).toEqual([WARNING]);
});

test('disconnecting Spotify pauses the device before the token goes', async () => {
  const { call, sounding, noticeTitles } = await playing();
  await call('spotify.disconnect');
  expect([sounding(), await noticeTitles()]).toEqual([null, []]);
});

test('a repeated pause lands neither on the next play nor on the phone', async () => {
  const { call, standIn, catalogue, pass, sounding } = await playing();
  standIn.fail(FAULTS.badGateway, { on: PAUSE, times: 2 });
  await call('player.next');
  await pass(10 * SECOND);
  expect(sounding()).toBe('Deux @ Enceinte du salon');
  await call('player.pause');
  standIn.stream.play(standIn.stream.phone, catalogue.track('Café crème'));
  await pass(10 * SECOND);
  expect(sounding()).toBe('Café crème @ Téléphone');
});

test('a play that starts late, after its pause, is paused again', async () => {
  const { call, standIn, tracks, play, pass, sounding } = await livingRoom();
  standIn.fail(FAULTS.swallowed, { on: /player\/play/ });
  await play();
  await call('player.pause');
  await pass(2 * SECOND);
  standIn.stream.play(standIn.stream.speaker, tracks[0]!);
  await pass(2 * SECOND);
  expect(sounding()).toBeNull();
});
