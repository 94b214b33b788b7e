import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collection, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';
import type { TestApp } from '#tests/support/services.ts';

const music = collection('album', 'Suite', [
  track('Lento'),
  track('Forte'),
  track('Rude', { explicit: true }),
  track('Finale'),
]);
const [album, lento, forte, , finale] = music.map(({ uri }) => uri);
const LUFS = { [lento!]: -30, [forte!]: -20, [finale!]: -22 };

const gainDb = (app: TestApp) => Math.round(20 * Math.log10(app.speaker.loaded()!.gain));

/** Does as the window's worker, and answers the files that it was given. */
async function measureAll(app: TestApp) {
  const given: string[] = [];
  for (let job; (job = await app.call('loudness.nextFile'));) {
    const { path } = app.services.playback.fileFor(job.token)!;
    given.push(path);
    await app.call('loudness.measured', { ...job, loudness: { lufs: LUFS[path]!, albumLufs: null } });
    expect(app.services.playback.fileFor(job.token)).toBeNull();
  }
  return given;
}

test('what plays is measured first, starts low, and is not measured again', async () => {
  const { app, lea } = await startFamily(music);
  await app.call('player.play', { from: album, uri: forte });
  expect(gainDb(app)).toBe(-16);
  expect(await measureAll(app)).toEqual([forte, finale, lento]);
  expect(gainDb(app)).toBe(4);

  await app.restart();
  await signInChild(app.call, lea);
  await app.call('player.play', { from: album });
  expect(gainDb(app), 'within its album').toBe(4);
  await app.call('player.play', { uri: lento });
  expect(gainDb(app), 'by itself').toBe(14);
  expect(await measureAll(app)).toEqual([]);
});

test('the next listener is given none of the files', async () => {
  const { app, hugo } = await startFamily(music);
  await app.call('player.play', { from: album });
  const job = await app.call('loudness.nextFile');
  await signInChild(app.call, hugo);
  expect(app.services.playback.fileFor(job!.token)).toBeNull();
  expect(await measureAll(app)).toEqual([]);
});

test('damaged measures are taken again', async () => {
  const { app, lea } = await startFamily(music);
  await app.call('player.play', { uri: lento });
  await measureAll(app);
  await app.restart(() =>
    writeFileSync(join(app.dataDir, 'rebuildable', 'loudness.db'), 'abîmé'.repeat(999)),
  );
  await signInChild(app.call, lea);
  await app.call('player.play', { uri: lento });
  expect(await measureAll(app)).toEqual([lento]);
  expect(gainDb(app)).toBe(14);
});
