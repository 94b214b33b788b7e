import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EPISODE_LIMITS } from '#electron/podcasts/audio/episodeFile.ts';
import { formatOf } from '#electron/podcasts/audio/firstBytes.ts';
import { LINGER_MS } from '#electron/podcasts/audio/transfers.ts';
import { audioResponse } from '#electron/shell/audioResponse.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { SECONDS, SOON, sound, withShow } from './audioHousehold.ts';

const START = 40_000;

/** Sends the start of a file, and leaves the rest to the test. */
function heldBack(bytes: Buffer) {
  const { promise: sent, resolve } = Promise.withResolvers<ServerResponse>();
  function answer(response: ServerResponse) {
    response
      .setHeader('Content-Length', bytes.length)
      .write(bytes.subarray(0, START), () => resolve(response));
  }
  return { answer, sent };
}

const bodyOf = async (response: Promise<Response>) => Buffer.from(await (await response).arrayBuffer());

test('an episode plays while it arrives, and ever after from that one copy, whatever its host would send next', async () => {
  const { audio, open, answers, requested, mp3, uri, kept, create } = await withShow();
  const { answer, sent } = heldBack(mp3);
  answers[1] = answer;
  const arriving = await open(1);
  expect(await bodyOf(audioResponse(arriving, 'bytes=0-29999'))).toEqual(mp3.subarray(0, 30_000));
  const end = bodyOf(audioResponse(arriving, 'bytes=250000-'));
  expect(kept()).toEqual([]);
  (await sent).end(mp3.subarray(START));
  expect((await end).equals(mp3.subarray(250_000))).toBe(true);
  await expect.poll(kept, SOON).toEqual([1]);
  expect(audio.stateOf(uri(1)).durationMs! / 1000).toBeCloseTo(SECONDS, 0);

  const restarted = (await create().openAudio(uri(1), { signal: new AbortController().signal }))!;
  expect(readFileSync(restarted.path).equals(mp3)).toBe(true);
  expect(requested).toEqual(['1']);
});

test('an M4A with its index last is seen coming, and plays once whole', async () => {
  const { app, answers, uri } = await withShow();
  const m4a = await sound('m4a');
  const { answer, sent } = heldBack(m4a);
  answers[1] = answer;
  const playing = app.call('player.play', { uri: uri(1) });
  await expect.poll(async () => (await app.call('player.state')).arriving, SOON).toBeGreaterThan(0);
  expect(await app.call('player.state')).toMatchObject({ status: 'loading' });
  (await sent).end(m4a.subarray(START));
  await playing;
  expect(await app.call('player.state')).toMatchObject({ status: 'playing', arriving: null });
});

test('an M4A with its index first can be played as it arrives', async () => {
  const path = join(scratchFolder(), 'a.m4a');
  await ffmpeg(['-f', 'lavfi', '-i', 'sine=duration=0.2', '-movflags', '+faststart', path]);
  expect(formatOf(readFileSync(path).subarray(0, 1024))).toEqual({ mime: 'audio/mp4', progressive: true });
});

test('a story cut in the middle waits at its place, and comes again whole', async () => {
  const { app, answers, mp3, uri, kept, onDisk } = await withShow();
  const { answer, sent } = heldBack(mp3);
  answers[1] = answer;
  await app.call('player.play', { list: [uri(1), uri(2)] });
  const [{ token }] = app.eventsNamed('speaker.order').filter(({ type }) => type === 'start') as [never];
  const reading = bodyOf(audioResponse(app.services.playback.fileFor(token)!, null));
  await app.clock.advance(6000);
  (await sent).destroy();
  await expect(reading).rejects.toMatchObject({ code: 'NETWORK' });
  app.speaker.buffering = true;
  await app.clock.advance(1000);
  expect(await app.call('player.state')).toMatchObject({
    status: 'paused',
    item: { uri: uri(1) },
    positionMs: 6000,
  });
  await expect.poll(onDisk, SOON).toEqual([]);

  delete answers[1];
  await app.call('player.resume');
  await expect.poll(kept, SOON).toEqual([1]);
});

test('what is not a whole episode is refused by name, and leaves nothing', async () => {
  const { audio, open, answers, mp3, showUri, onDisk, uri } = await withShow();
  const half = mp3.subarray(0, mp3.length / 2);
  const faults: [(response: ServerResponse) => unknown, RegExp][] = [
    [
      (r) => r.setHeader('Content-Type', 'audio/mpeg').end('\ufeff\n<!doctype html><title>Wi-Fi</title>'),
      /page web/,
    ],
    [(r) => r.end(), /pas de son/],
    [(r) => r.end('pas du son '.repeat(500)), /pas de son/],
    [(r) => r.write(half, () => r.destroy()), /coupé/],
    [(r) => r.socket!.end(Buffer.concat([Buffer.from('HTTP/1.0 200 OK\r\n\r\n'), half])), /coupé/],
    [
      (r) => r.writeHead(206, { 'Content-Range': `bytes 0-${half.length - 1}/${mp3.length}` }).end(half),
      /coupé/,
    ],
    [(r) => r.writeHead(200, { 'Content-Length': EPISODE_LIMITS.bytes + 1 }).flushHeaders(), /dépasse 500/],
    [(r) => r.writeHead(302, { Location: '/app_rf_redirect.mp3' }).end(), /propre application/],
  ];
  for (const [answer, message] of faults) {
    answers[1] = answer;
    const opened = await open(1).catch(() => null);
    await expect.poll(() => audio.problemOf(showUri), SOON).toMatch(message);
    opened?.release();
    await expect.poll(onDisk, SOON).toEqual([]);
    if (message.source.includes('application'))
      expect(audio.stateOf(uri(1))).toMatchObject({ available: false });
    await audio.forgetShow(showUri);
  }
});

test('a whole episode of no announced size is kept', async () => {
  const { open, answers, mp3 } = await withShow();
  answers[1] = (r) => r.socket!.end(Buffer.concat([Buffer.from('HTTP/1.0 200 OK\r\n\r\n'), mp3]));
  expect(readFileSync((await open(1)).path).equals(mp3)).toBe(true);
});

test('a host that refuses one episode is told of, and the queue goes on', async () => {
  const { app, audio, answers, uri, showUri } = await withShow();
  answers[1] = (response) => response.writeHead(403).end();
  await app.call('player.play', { list: [uri(1), uri(2)] });
  expect(await app.call('player.state')).toMatchObject({ status: 'playing', item: { uri: uri(2) } });
  expect(audio.problemOf(showUri)).toBe('Refus 403');
});

test('a download that falls silent, or trickles for hours, is given up', async () => {
  const { app, audio, open, answers, mp3, showUri } = await withShow();
  answers[1] = heldBack(mp3).answer;
  await (await open(1)).arrival!.writtenPast(START - 1);
  await app.clock.advance(EPISODE_LIMITS.silenceMs);
  await expect.poll(() => audio.problemOf(showUri), SOON).toMatch(/coupé/);

  const { answer, sent } = heldBack(mp3);
  answers[2] = answer;
  const { arrival } = await open(2);
  const step = EPISODE_LIMITS.silenceMs - 1000;
  for (let at = START; (at - START) * step < EPISODE_LIMITS.timeMs; at += 1) {
    (await sent).write(mp3.subarray(at, at + 1));
    await arrival!.writtenPast(at);
    await app.clock.advance(step);
  }
  await expect.poll(() => audio.problemOf(showUri), SOON).toMatch(/abandonné/);
});

test('an episode that is let go is taken up again at once, or else stops downloading', async () => {
  const { app, open, answers, mp3, requested, onDisk } = await withShow();
  const { answer, sent } = heldBack(mp3);
  answers[1] = answer;
  (await open(1)).release();
  const again = await open(1);
  await app.clock.advance(LINGER_MS);
  expect(await again.arrival!.writtenPast(START - 1)).toBe(START);
  expect(requested).toEqual(['1']);

  const closed = once(await sent, 'close');
  again.release();
  await app.clock.advance(LINGER_MS);
  await closed;
  await expect.poll(onDisk, SOON).toEqual([]);
});

test('looking ahead in the queue starts no download', async () => {
  const { app, audio, answers, mp3, uri, requested } = await withShow();
  answers[1] = heldBack(mp3).answer;
  await app.call('player.play', { list: [uri(1), uri(2)] });
  await app.clock.advance(10_000);
  const atHand = (n: number) =>
    audio.openAudio(uri(n), { signal: new AbortController().signal, atHand: true });
  expect([await atHand(1), await atHand(2)]).toMatchObject([{ arrival: { size: mp3.length } }, null]);
  expect(requested).toEqual(['1']);
});

test('what a kill or a careless hand leaves is never taken for an episode', async () => {
  const { open, kept, create, folder, onDisk, uri, mp3 } = await withShow();
  const [cut, lost] = [await open(1), await open(2)];
  await expect.poll(kept, SOON).toEqual([1, 2]);
  truncateSync(cut.path, 1000);
  writeFileSync(join(folder, 'half'), mp3.subarray(0, START));
  copyFileSync(lost.path, join(folder, 'torn'));
  writeFileSync(join(folder, 'torn.json'), '{"uri":"podcast:epi');

  const restarted = create();
  await restarted.ready();
  expect([1, 2].map((n) => restarted.has(uri(n)))).toEqual([false, true]);
  expect(onDisk()).toHaveLength(2);

  rmSync(folder, { recursive: true });
  const again = (await restarted.openAudio(uri(2), { signal: new AbortController().signal }))!;
  expect((await bodyOf(audioResponse(again, null))).equals(mp3)).toBe(true);
});
