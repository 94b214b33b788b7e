import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';
import type { FakeClock } from '#tests/support/fakeClock.ts';

const song = track('Longue', { durationMs: HOUR });

async function spentDay(at = '2027-01-13T18:00+01:00', rules = {}, usedMs = 15 * MINUTE) {
  const family = await startFamily([song], { dailyMinutes: [15], ...rules }, at);
  const { app, lea, asParent } = family;
  app.services.rules.budget.charge(lea.childId, app.services.clock.today(), usedMs);
  await app.services.rules.budget.save();
  return {
    ...family,
    closed: async () => (await app.call('allowance.get')).closed,
    noticed: () => asParent(async () => (await app.call('notices.list')).some(({ key }) => key === 'clock')),
    restart: async (meanwhile?: () => void) => {
      await app.restart(meanwhile);
      await signInChild(app.call, lea);
    },
  };
}

describe.each([
  {
    what: 'the clock',
    forward: (clock: FakeClock) => clock.jump(DAY),
    back: (clock: FakeClock) => clock.jump(-DAY),
  },
  {
    what: 'the time zone',
    forward: (clock: FakeClock) => clock.setTimeZone('Pacific/Kiritimati'),
    back: (clock: FakeClock) => clock.setTimeZone('Europe/Paris'),
  },
])('when $what is put a day ahead', ({ forward, back }) => {
  test('a spent day stays spent, through restarts and after it is put back', async () => {
    const { app, closed, noticed, restart } = await spentDay();
    forward(app.clock);
    await app.clock.advance(5 * SECOND);
    expect([await closed(), await noticed()]).toEqual(['budget', true]);
    await app.crash();
    await restart();
    expect([await closed(), await noticed()]).toEqual(['budget', true]);
    back(app.clock);
    await app.clock.advance(5 * SECOND);
    expect([await closed(), await noticed()]).toEqual(['budget', false]);
    await restart();
    expect(await closed()).toBe('budget');
  });

  test('putting it back while the app is closed does not bring yesterday', async () => {
    const { app, closed, noticed, restart } = await spentDay();
    forward(app.clock);
    await restart(() => back(app.clock));
    expect([await closed(), await noticed()]).toEqual(['budget', false]);
  });

  test('a sleep does not make it count', async () => {
    const { app, closed } = await spentDay();
    forward(app.clock);
    app.power.emit('sleep');
    app.clock.jump(10 * MINUTE);
    app.power.emit('wake');
    expect(await closed()).toBe('budget');
  });

  test('a parent can accept the new time', async () => {
    const { app, asParent, closed, noticed } = await spentDay();
    forward(app.clock);
    await asParent(() => app.call('rules.acceptClock'));
    expect([await closed(), await noticed()]).toEqual([null, false]);
  });
});

test('small steps add up to a jump', async () => {
  const { app, closed, noticed } = await spentDay('2027-01-13T23:50+01:00');
  for (let step = 0; step < 5; step += 1) {
    app.clock.jump(4 * MINUTE);
    await app.clock.advance(5 * SECOND);
  }
  expect([await closed(), await noticed()]).toEqual(['budget', true]);
});

test('a night’s sleep is real time, even if a timer runs before the system says that it woke', async () => {
  const { app, lea, closed, noticed } = await spentDay();
  app.power.emit('sleep');
  app.clock.jump(14 * HOUR);
  await app.clock.advance(3 * SECOND);
  app.power.emit('wake');
  await signInChild(app.call, lea);
  expect([await closed(), await noticed()]).toEqual([null, false]);
});

test.each(['2027-03-28T01:58+01:00', '2027-10-31T02:58+02:00'])(
  'the change of hour at %s brings no notice and no second budget',
  async (at) => {
    const { app, closed, noticed } = await spentDay(at);
    await app.clock.advance(4 * MINUTE);
    expect([await closed(), await noticed()]).toEqual(['budget', false]);
  },
);

test.each([
  ['2099', '2099-06-01'],
  ['2010', '2027-01-13'],
])(
  'a computer that starts in %s and is then put right still plays, before and after a parent accepts',
  async (year, untilAccepted) => {
    const { app, lea, asParent } = await startFamily([song]);
    await app.restart(() => app.clock.set(`${year}-06-01T10:00Z`));
    await signInChild(app.call, lea);
    app.clock.set('2027-01-13T10:05+01:00');
    for (const today of [untilAccepted, '2027-01-13']) {
      await app.call('player.play', { uri: song.uri });
      await app.clock.advance(5 * SECOND);
      expect(app.speaker.sounding()).toBe(song.uri);
      expect(await app.call('allowance.get')).toMatchObject({ today });
      await asParent(() => app.call('rules.acceptClock'));
    }
  },
);

const pastBedtime = (at = '2027-01-13T20:30+01:00') => spentDay(at, { hours: between('08:00', '20:00') }, 0);
type Evening = Awaited<ReturnType<typeof pastBedtime>>;

describe.each<[string, (evening: Evening, change: () => void) => Promise<unknown>]>([
  ['closed', ({ restart }, change) => restart(change)],
  [
    'killed',
    async ({ app, lea }, change) => {
      await app.clock.advance(2 * SECOND);
      await app.crash(change);
      await signInChild(app.call, lea);
    },
  ],
  [
    'asleep',
    async ({ app, lea }, change) => {
      app.power.emit('sleep');
      change();
      await app.clock.advance(2 * SECOND);
      app.power.emit('wake');
      await signInChild(app.call, lea);
    },
  ],
])('after the closing hour, while the app is %s', (_, unwatched) => {
  describe.each<[string, (clock: FakeClock) => void]>([
    ['a clock put back 3 hours', (clock) => clock.jump(-3 * HOUR)],
    ['a clock put back to another day', (clock) => clock.set('2027-01-09T15:00+01:00')],
    ['a zone to the west', (clock) => clock.setTimeZone('America/New_York')],
    ['a zone where it is tomorrow', (clock) => clock.setTimeZone('Pacific/Kiritimati')],
  ])('%s', (__, change) => {
    test('is ignored, through a restart too, until a parent accepts it', async () => {
      const evening = await pastBedtime();
      const { app, asParent, closed, noticed, restart } = evening;
      await unwatched(evening, () => change(app.clock));
      expect([await closed(), await noticed()]).toEqual(['hours', true]);
      await restart(() => app.clock.jump(10 * MINUTE));
      expect([await closed(), await noticed()]).toEqual(['hours', true]);
      await asParent(() => app.call('rules.acceptClock'));
      await restart();
      expect([await closed(), await noticed()]).toEqual([null, false]);
    });
  });

  test('steps back that are each too small to notice open nothing', async () => {
    const evening = await pastBedtime('2027-01-13T20:02+01:00');
    for (let step = 0; step < 3; step += 1) {
      await unwatched(evening, () => evening.app.clock.jump(-4 * MINUTE));
      expect(await evening.closed()).toBe('hours');
    }
    expect(await evening.noticed()).toBe(true);
  });

  test.each([
    ['2027-03-27T20:30+01:00', '2027-03-28T08:00+02:00'],
    ['2027-10-30T20:30+02:00', '2027-10-31T08:00+01:00'],
  ])('the change of hour after %s is followed', async (at, morning) => {
    const evening = await pastBedtime(at);
    await unwatched(evening, () => evening.app.clock.set(morning));
    expect([await evening.closed(), await evening.noticed()]).toEqual([null, false]);
  });
});

describe('a clock put back while the app was closed', () => {
  test('is still ignored the next evening', async () => {
    const { app, closed, noticed, restart } = await pastBedtime();
    await restart(() => app.clock.jump(-3 * HOUR));
    await restart(() => app.clock.jump(DAY));
    expect([await closed(), await noticed()]).toEqual(['hours', true]);
  });

  test.each([
    ['2027-01-13T17:00+01:00', '2027-01-13T20:50+01:00', 'running'],
    ['2027-01-13T17:00+01:00', '2027-01-13T20:50+01:00', 'closed'],
    ['2010-01-01T00:00+01:00', '2027-01-16T09:00+01:00', 'running'],
    ['2010-01-01T00:00+01:00', '2027-01-16T09:00+01:00', 'closed'],
  ])('to %s is believed again once it is put right, to %s, with the app %s', async (wrong, right, state) => {
    const { app, noticed, restart } = await pastBedtime();
    await restart(() => app.clock.set(wrong));
    expect(await noticed()).toBe(true);
    if (state === 'closed') await restart(() => app.clock.set(right));
    else app.clock.set(right);
    expect([await noticed(), app.services.clock.now()]).toEqual([false, Date.parse(right)]);
  });

  test('brings no fresh day by then being put ahead', async () => {
    const { app, closed, noticed, restart } = await spentDay();
    await restart(() => app.clock.jump(-HOUR));
    app.clock.jump(DAY);
    expect([await noticed(), await closed()]).toEqual([true, 'budget']);
  });
});
