import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHistory } from '#electron/playback/history.ts';
import { createMeter } from '#electron/playback/meter.ts';
import { rulesAt } from '#electron/rules/timetable.ts';
import { clockTimeOf, DAY, HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { DEFAULT_RULES } from '#shared/rules.ts';
import { track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';

test('the rules in force hold until the time that they give, and change then', async () => {
  const edges = fc.uniqueArray(fc.nat(1439), { minLength: 2, maxLength: 2 });
  const property = fc.property(edges, fc.nat(DAY - 1), (minutes, msOfDay) => {
    const [start, end] = minutes.map((minute) => clockTimeOf(minute * MINUTE)).toSorted();
    const timetable = { ...DEFAULT_RULES, hours: between(start!, end!), holidayUntil: null };
    const at = (ms: number) => rulesAt(timetable, { date: '2027-01-13', msOfDay: ms });
    const { untilMs, withinHours } = at(msOfDay);
    expect(withinHours).toBe(start! <= clockTimeOf(msOfDay) && clockTimeOf(msOfDay) <= end!);
    expect(untilMs).toBeGreaterThan(msOfDay);
    expect(at(untilMs - 1)).toEqual(at(msOfDay));
    if (untilMs < DAY) expect(at(untilMs).withinHours).toBe(!withinHours);
  });
  await fc.assert(property, { seed: 2027, numRuns: 1000 });
});

async function announcements(start: string, opens: string) {
  const family = await startFamily([], { hours: between(opens, '08:10') }, start);
  const { clock, rules } = family.app.services;
  const times: string[] = [];
  await family.app.clock.advance(0);
  rules.changed.subscribe(() => times.push(clockTimeOf(clock.local().msOfDay)));
  return { ...family, times };
}

test('each change is announced once, on time, to the queue and to the screens', async () => {
  const { app, times } = await announcements('2027-01-13T07:50:30+01:00', '08:05');
  app.published.length = 0;
  await app.clock.advance(25 * MINUTE);
  expect(times).toEqual(['08:05', '08:11']);
  expect(app.eventsNamed('stale')).toEqual([
    ['rules.get', 'allowance.'],
    ['rules.get', 'allowance.'],
  ]);
});

test('a change is on time across the start of summer time', async () => {
  const { app, times } = await announcements('2027-03-28T01:55+01:00', '03:05');
  await app.clock.advance(11 * MINUTE);
  expect(times).toEqual(['03:05']);
});

test('a change that fell during a sleep is announced on waking', async () => {
  const { app, times } = await announcements('2027-01-13T07:50+01:00', '08:00');
  app.power.emit('sleep');
  app.clock.jump(15 * MINUTE);
  app.power.emit('wake');
  await app.clock.advance(10 * MINUTE);
  expect(times).toEqual(['08:05', '08:11']);
});

test('the timer follows new hours', async () => {
  const { app, absentParent, times } = await announcements('2027-01-13T07:50+01:00', '08:05');
  await app.services.rules.handlers['rules.setDefaults'](
    { ...DEFAULT_RULES, hours: between('07:52', '20:00') },
    absentParent,
  );
  await app.clock.advance(20 * MINUTE);
  expect(times).toEqual(['07:50', '07:52']);
});

test('the meter charges only the time that counts, and the history keeps all of it', async () => {
  const song = track('Longue', { durationMs: HOUR });
  const { app, lea } = await startFamily([song]);
  const { services } = app;
  const deps = { ...services, budget: services.rules.budget, history: createHistory(services) };
  const meter = createMeter(deps, lea.childId, song, null);
  meter.setAudible(true);
  await app.clock.advance(SECOND);
  meter.setCounted(false);
  await app.clock.advance(2 * SECOND);
  await meter.save({ positionMs: 0, end: 'left' });
  expect(await app.call('allowance.get')).toMatchObject({ usedMs: SECOND });
  expect(await services.db.selectFrom('plays').select('listenedMs').execute()).toEqual([
    { listenedMs: 3 * SECOND },
  ]);
});
