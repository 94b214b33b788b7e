import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audioResponse } from '#electron/shell/audioResponse.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { fakeSource } from '#tests/support/fakeSource.ts';
import type { TestApp } from '#tests/support/services.ts';
import { householdWith, titles } from '../library/household.ts';
import { fail, noticeOf, PATIENTLY, useSharedThreads } from './disks.ts';

const NO_ANSWER = 'Impossible de lire cette chanson\u00a0: son disque ne répond pas';

async function twoDrives() {
  const household = await householdWith({
    'Réseau/loin.mp3': { title: 'Loin', cover: 'orange' },
    'Maison/près.mp3': { title: 'Près', cover: 'blue', hertz: 700 },
  });
  await household.add('Réseau');
  await household.add('Maison');
  const [far, near] = await Promise.all(
    ['Loin', 'Près'].map(async (title) => (await household.search(title))[0]!),
  );
  return { ...household, far: far!, near: near! };
}

async function playTune(app: TestApp) {
  const { entries } = await app.call('music.search', { text: 'Frère Jacques' });
  await app.call('player.play', { uri: entries[0]!.uri });
  expect(app.speaker.sounding()).toMatch(/\.wav$/);
}

test('a song on a drive that does not answer fails; other music plays; and the drive’s comes back when it wakes', async () => {
  const { app, at, far, near, lookUp } = await twoDrives();
  const wake = fail(at('Réseau'), 'asleep');
  await app.call('player.play', { uri: far.uri });
  expect((await app.call('player.state')).failure).not.toBeNull();
  expect(await noticeOf(app, 'missing-folder')).toMatchObject({ title: expect.stringContaining('Réseau') });

  await playTune(app);
  await app.call('player.play', { uri: near.uri });
  expect(app.speaker.sounding()).toBe(at('Maison/près.mp3'));
  expect(await lookUp(far.uri)).toMatchObject({ available: false });

  await app.services.library.scanned();
  app.published.length = 0;
  wake();
  await expect.poll(() => app.eventsNamed('stale'), PATIENTLY).toContainEqual(['']);
  await app.call('player.play', { uri: far.uri });
  expect(app.speaker.sounding()).toBe(at('Réseau/loin.mp3'));
});

test('a tune does not wait for the file that was asked for before it', async () => {
  const { app, far } = await twoDrives();
  const asked = Promise.withResolvers<void>();
  app.services.catalogue.register({
    ...fakeSource([far]),
    scheme: 'local',
    openAudio: () => new Promise(() => asked.resolve()),
  });
  const abandoned = app.call('player.play', { uri: far.uri });
  await asked.promise;
  await playTune(app);
  await abandoned;
});

test('a drive that stops in mid-song lets what was read play out, then says why there is no more', async () => {
  const { app, at, far } = await twoDrives();
  await app.call('player.play', { uri: far.uri });
  const [{ token }] = app.eventsNamed('speaker.order').filter((order) => order.type === 'start') as [never];
  const response = () => audioResponse(app.services.playback.fileFor(token)!, null);
  fail(at('Réseau'), 'half-asleep');
  await expect((await response()).arrayBuffer()).rejects.toMatchObject({ code: 'ENOANSWER' });

  await app.clock.advance(2000);
  expect(await app.call('player.state')).toMatchObject({ status: 'playing', failure: null });
  app.speaker.buffering = true;
  await app.clock.advance(2000);
  expect((await app.call('player.state')).failure?.message).toBe(NO_ANSWER);
  app.speaker.buffering = false;
  await playTune(app);
});

test('a drive that hangs under the scan and the covers loses nothing, and the other folders get theirs', async () => {
  const { app, at, far, near, add, search } = await twoDrives();
  for (const name of ['a', 'b', 'c', 'd', 'e'])
    await writeAudioFile(at(join('Réseau', 'Neufs', `${name}.mp3`)));
  await writeAudioFile(at('Maison/zèbre.mp3'), { title: 'Zèbre' });
  await writeAudioFile(at('Zoologique/lion.mp3'), { title: 'Lion' });
  fail(at('Réseau'), 'half-asleep');

  const scanned = add('Zoologique');
  const covers = [far, near].map(({ cover }) =>
    app.services.catalogue.cover('local', cover!.split('/').at(-1)!),
  );
  expect(await Promise.all(covers)).toMatchObject([null, { mime: expect.stringContaining('image/') }]);
  await useSharedThreads();
  await scanned;
  const found = await Promise.all(['Zèbre', 'Lion', 'Loin'].map((title) => search(title)));
  expect(titles(found.flat())).toEqual(['Zèbre', 'Lion', 'Loin']);
  expect(await app.call('library.overview')).toMatchObject({ files: 4, lastScan: { outcome: 'done' } });
});
