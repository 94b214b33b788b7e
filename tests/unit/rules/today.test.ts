import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '#electron/db/migrator.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import extraTime from '#migrations/0011-extra-time.ts';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { DEFAULT_RULES } from '#shared/rules.ts';
import { track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';

const song = track('Longue', { durationMs: 5 * HOUR });
const daytime = { hours: between('08:00', '20:00') };

async function dayAt(time: string, rules = {}, usedMinutes = 0) {
  const family = await startFamily([song], rules, `2027-01-13T${time}+01:00`);
  const { app, lea, parent, asParent } = family;
  const { childId } = lea;
  const signed = { childId, password: parent.password };
  app.services.rules.budget.charge(childId, '2027-01-13', usedMinutes * MINUTE);
  await app.services.rules.budget.save();
  return {
    ...family,
    allowance: () => app.call('allowance.get'),
    left: async () => (await app.call('allowance.get')).leftMs / MINUTE,
    grant: (minutes: number) => asParent(() => app.call('rules.grantTime', { childId, minutes })),
    withdraw: () => app.call('rules.withdrawTimeAtKiosk', signed),
    timer: (minutes: number | null) => app.call('rules.setSleepTimerAtKiosk', { ...signed, minutes }),
    pause: (paused: boolean) => asParent(() => app.call('rules.pauseToday', { childId, paused })),
    limit: (minutes: number) =>
      asParent(() => app.call('rules.setDefaults', { ...DEFAULT_RULES, ...rules, dailyMinutes: [minutes] })),
    comeBackAt: async (instant: string) => {
      await app.restart(() => app.clock.set(`${instant}+01:00`));
      await signInChild(app.call, lea);
    },
  };
}

describe('extra minutes', () => {
  test('during a pause are all that is heard, until the pause is lifted', async () => {
    const { app, allowance, grant, left, pause } = await dayAt('10:00', {}, 10);
    await pause(true);
    expect(await grant(1)).toMatchObject({ closed: null, leftMs: MINUTE, paused: true });
    await app.call('player.play', { uri: song.uri });
    await app.clock.advance(2 * MINUTE);
    expect([app.speaker.heardMs(), (await allowance()).closed]).toEqual([MINUTE, 'paused']);
    await pause(false);
    expect(await left()).toBe(50);
  });

  test('are ended by a new pause', async () => {
    const { grant, left, pause } = await dayAt('10:00');
    await pause(true);
    await grant(5);
    await pause(true);
    expect(await left()).toBe(0);
  });

  test.each([
    { used: 120, back: 120, left: 15 },
    { used: 100, back: 120, left: 35 },
    { used: 120, back: 15, left: 15 },
    { used: 0, back: 15, left: 30 },
  ])(
    'under a limit of 30 with $used used leave $left when it becomes $back',
    async ({ used, back, left }) => {
      const day = await dayAt('10:00', { dailyMinutes: [120] }, used);
      await day.limit(30);
      await day.grant(15);
      await day.limit(back);
      expect(await day.left()).toBe(left);
    },
  );

  test('in the morning leave bedtime where it is', async () => {
    const { allowance, comeBackAt, grant } = await dayAt('10:00', daytime);
    expect(await grant(60)).toMatchObject({ leftMs: 2 * HOUR, endsAt: '12:00', extraUntil: null });
    await comeBackAt('2027-01-13T20:01');
    expect(await allowance()).toMatchObject({ closed: 'hours' });
  });

  test('in the evening move it as far as they need, and are taken back whole', async () => {
    const { allowance, grant, withdraw } = await dayAt('19:00', daytime, 30);
    const { filterLevel: _, ...before } = await allowance();
    expect(await grant(60)).toMatchObject({ endsAt: '20:30', extraUntil: '20:30', extraMinutes: 60 });
    expect(await withdraw()).toEqual(before);
  });

  test('before the opening hour open at once, for just that long', async () => {
    const { allowance, comeBackAt, grant } = await dayAt('07:00', daytime);
    expect(await grant(15)).toMatchObject({ closed: null, endsAt: '07:15' });
    await comeBackAt('2027-01-13T07:15');
    expect(await allowance()).toMatchObject({ closed: 'hours', next: { date: '2027-01-13', time: '08:00' } });
    await comeBackAt('2027-01-13T20:01');
    expect(await allowance()).toMatchObject({ closed: 'hours' });
  });

  test('that are taken back stop the sound', async () => {
    const { app, grant, withdraw } = await dayAt('21:00', daytime);
    await grant(15);
    await app.call('player.play', { uri: song.uri });
    await app.clock.advance(5 * SECOND);
    await withdraw();
    await app.clock.advance(5 * SECOND);
    expect(app.speaker.heardMs()).toBe(5 * SECOND);
  });

  test('answer a request, even under a limit that was lowered since', async () => {
    const { app, grant, limit } = await dayAt('10:00');
    await app.call('requests.ask', { kind: 'time' });
    await limit(15);
    await grant(5);
    expect(await app.call('requests.mine')).toMatchObject([{ answer: 'yes' }]);
  });

  test('given after an overrun are still whole after an upgrade', () => {
    const connection = new Sqlite(':memory:');
    onTestFinished(() => void connection.close());
    migrate(connection, MIGRATIONS.slice(0, MIGRATIONS.indexOf(extraTime)));
    connection.exec(`
      PRAGMA foreign_keys = OFF;
      INSERT INTO child_days (child_id, date, used_ms, limit_minutes, extra_minutes, forgiven_ms) VALUES
        ('overran', '2027-01-13', ${65 * MINUTE}, 60, 15, ${2 * MINUTE}),
        ('lowered', '2027-01-13', ${120 * MINUTE}, 120, 15, ${90 * MINUTE}),
        ('plain', '2027-01-13', ${10 * MINUTE}, 60, 15, 0)`);
    migrate(connection, MIGRATIONS);
    const minutes = connection
      .prepare('SELECT child_id, granted_up_to_ms / 60000 FROM child_days')
      .raw()
      .all();
    expect(Object.fromEntries(minutes as [string, number][])).toEqual({
      overran: 77,
      lowered: 135,
      plain: 0,
    });
  });
});

describe('a parent’s sleep timer', () => {
  test('is beyond the child, whatever they press', async () => {
    const { app, allowance, comeBackAt, timer } = await dayAt('20:00');
    await app.call('player.play', { uri: song.uri });
    await timer(1);
    await app.call('player.setSleepTimer', { after: 45 });
    await app.call('player.setSleepTimer', { after: null });
    await app.clock.advance(MINUTE + SECOND);
    for (const key of ['player.resume', 'player.next', 'player.previous']) {
      await app.dispatch(key);
      await app.clock.advance(2 * SECOND);
    }
    expect(app.speaker.heardMs()).toBe(MINUTE);
    await comeBackAt('2027-01-13T20:30');
    await expect(app.call('player.play', { uri: song.uri })).rejects.toThrow('C’est l’heure de dormir.');
    expect(await allowance()).toMatchObject({
      sleepAt: '20:01',
      next: { date: '2027-01-14', time: '06:00' },
    });
  });

  test.each(['20:00', '23:59:30'])('set at %s holds through midnight, until the morning', async (time) => {
    const { app, allowance, comeBackAt, timer } = await dayAt(time);
    await timer(1);
    await app.call('player.play', { uri: song.uri });
    await app.clock.advance(2 * MINUTE);
    expect(app.speaker.heardMs()).toBe(MINUTE);
    await comeBackAt('2027-01-14T05:59');
    expect(await allowance()).toMatchObject({ closed: 'sleep', next: { date: '2027-01-14', time: '06:00' } });
    await comeBackAt('2027-01-14T06:00');
    expect(await allowance()).toMatchObject({ closed: null, sleepAt: null });
  });

  test('gives way to later extra minutes, beats earlier ones, and can be lifted', async () => {
    const { comeBackAt, grant, left, timer } = await dayAt('20:00');
    await timer(10);
    await comeBackAt('2027-01-14T01:00');
    expect(await grant(30)).toMatchObject({ leftMs: 30 * MINUTE, sleepAt: '01:30' });
    await timer(10);
    expect(await left()).toBe(10);
    await timer(null);
    expect(await left()).toBe(90);
  });
});
