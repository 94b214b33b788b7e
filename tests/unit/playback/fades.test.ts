import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { Moment } from '#shared/moments.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';
import type { TestApp } from '#tests/support/services.ts';

const [book, chapter] = collection('show', 'Le géant', [
  track('Un', { kind: 'episode', durationMs: 30 * MINUTE }),
]);
const song = track('Longue', { durationMs: 30 * MINUTE });
const short = track('Courte', { durationMs: 90 * SECOND });
const music = [book, chapter!, song, short];
const A_MINUTE_TO_EIGHT = '2027-01-13T19:59+01:00';

const evening = (then: Partial<Moment>) => {
  const day: Moment = {
    name: 'Journée',
    start: '08:00',
    end: '19:59',
    content: 'all',
    volumeCeiling: 100,
    counted: true,
  };
  return { moments: [[day, { ...day, name: 'Soir', start: '20:00', end: '21:00', ...then }]] };
};

/** The volume at each second of the eight before the minute is up, a hair before each. */
async function lastVolumes(app: TestApp) {
  await app.clock.advance(MINUTE - 8 * SECOND - 1);
  const volumes: number[] = [];
  for (let second = 0; second < 8; second += 1) {
    await app.clock.advance(SECOND);
    volumes.push(Number(app.speaker.volume.toFixed(2)));
  }
  return volumes;
}
const FADE = [0.5, 0.5, 0.5, 0.32, 0.18, 0.08, 0.02, 0];

async function withAMinuteLeft() {
  const family = await startFamily(music, { dailyMinutes: [15] });
  family.app.services.rules.budget.charge(family.lea.childId, '2027-01-13', 14 * MINUTE);
  return family;
}

test.each([
  ['the hours', () => startFamily(music, { hours: between('08:00', '19:59') }, A_MINUTE_TO_EIGHT)],
  ['the minutes', withAMinuteLeft],
  [
    'the child’s sleep timer',
    async () => {
      const family = await startFamily(music);
      await family.app.call('player.setSleepTimer', { after: 1 });
      return family;
    },
  ],
  [
    'a parent’s sleep timer',
    async () => {
      const family = await startFamily(music);
      const { childId } = family.lea;
      await family.app.call('rules.setSleepTimerAtKiosk', {
        childId,
        password: family.parent.password,
        minutes: 1,
      });
      return family;
    },
  ],
])(
  'at the end of %s a story fades, is silent on time, and is kept from before the fade',
  async (_, start) => {
    const { app } = await start();
    await app.call('player.play', { from: book.uri });
    expect(await lastVolumes(app)).toEqual(FADE);
    await app.clock.advance(10 * SECOND);
    expect(app.speaker.heardMs()).toBe(MINUTE);
    const { positionMs } = await app.services.db
      .selectFrom('resumePoints')
      .selectAll()
      .executeTakeFirstOrThrow();
    expect(positionMs).toBeGreaterThanOrEqual(50 * SECOND);
    expect(positionMs).toBeLessThanOrEqual(52 * SECOND);
    expect(await app.call('player.state')).toMatchObject({ status: 'paused', positionMs, volume: 0.5 });
  },
);

test('the volume comes back when the sleep timer is called off, or after it', async () => {
  const { app } = await startFamily(music);
  await app.call('player.play', { uri: song.uri });
  await app.call('player.setSleepTimer', { after: 1 });
  await app.clock.advance(58 * SECOND);
  await app.call('player.setSleepTimer', { after: 1 });
  await app.clock.advance(0);
  expect(app.speaker.volume).toBe(0.5);
  await app.clock.advance(2 * MINUTE);
  await app.call('player.resume');
  expect([app.speaker.sounding(), app.speaker.volume]).toEqual([song.uri, 0.5]);
});

test('a song that the grace lets finish does not fade', async () => {
  const { app } = await withAMinuteLeft();
  await app.call('player.play', { uri: short.uri });
  expect(new Set(await lastVolumes(app))).toEqual(new Set([0.5]));
  await app.clock.advance(MINUTE);
  expect(app.speaker.heardMs()).toBe(90 * SECOND);
});

test('a lower ceiling is reached by the time that it applies', async () => {
  const { app } = await startFamily(music, evening({ volumeCeiling: 40 }), A_MINUTE_TO_EIGHT);
  await app.call('player.play', { uri: song.uri });
  expect(await lastVolumes(app)).toEqual([0.5, 0.5, 0.5, 0.44, 0.38, 0.32, 0.26, 0.2]);
  await app.clock.advance(10 * SECOND);
  expect([app.speaker.sounding(), app.speaker.volume]).toEqual([song.uri, 0.2]);
});

test.each([
  [song.uri, FADE, null],
  [chapter!.uri, FADE.map(() => 0.5), chapter!.uri],
])('before a moment of stories, only music fades: %s', async (uri, volumes, after) => {
  const { app } = await startFamily(music, evening({ content: 'stories' }), A_MINUTE_TO_EIGHT);
  await app.call('player.play', { uri });
  expect(await lastVolumes(app)).toEqual(volumes);
  await app.clock.advance(1);
  expect(app.speaker.sounding()).toBe(after);
});
