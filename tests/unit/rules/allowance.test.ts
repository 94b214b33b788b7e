import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allowanceAt, withExtraMinutes } from '#electron/rules/allowance.ts';
import { FRESH_DAY } from '#electron/rules/day.ts';
import type { Timetable } from '#electron/rules/timetable.ts';
import { addDays, DAY, HOUR, localTime, MINUTE, msOfClockTime } from '#shared/calendar.ts';
import { DEFAULT_HOURS, DEFAULT_RULES } from '#shared/rules.ts';
import { between } from '#tests/support/family.ts';

const daytime: Timetable = {
  ...DEFAULT_RULES,
  dailyMinutes: [60],
  hours: between('08:00', '20:00'),
  holidayUntil: null,
};
const paris = (instant: string) => localTime(Date.parse(instant), 'Europe/Paris');

describe('hours', () => {
  test.each([
    ['2027-03-28', '+02:00'],
    ['2027-10-31', '+01:00'],
  ])('follow the wall clock on %s, when the clocks change', (date, offset) => {
    const closedAt = (time: string) =>
      allowanceAt(daytime, FRESH_DAY, paris(`${date}T${time}${offset}`)).closed;
    expect(['07:59:59', '08:00:00', '20:00:59', '20:01:00'].map(closedAt)).toEqual([
      'hours',
      null,
      null,
      'hours',
    ]);
  });

  test('name the next opening by that weekday’s rule', () => {
    const hours = [
      ...Array(5).fill(between('17:00', '19:00')[0]),
      ...between('09:30', '20:00'),
      DEFAULT_HOURS,
    ];
    const next = (instant: string) => allowanceAt({ ...daytime, hours }, FRESH_DAY, paris(instant)).next;
    expect(next('2027-01-15T12:00+01:00')).toEqual({ date: '2027-01-15', time: '17:00' });
    expect(next('2027-01-15T19:30+01:00')).toEqual({ date: '2027-01-16', time: '09:30' });
    expect(next('2027-01-16T21:00+01:00')).toEqual({ date: '2027-01-17', time: '00:00' });
  });

  test('are Saturday’s until the last day of the holidays', () => {
    const timetable = { ...daytime, dailyMinutes: [15, 15, 15, 15, 15, 120, 30], holidayUntil: '2027-01-13' };
    const minutes = (date: string) =>
      allowanceAt(timetable, FRESH_DAY, paris(`${date}T10:00+01:00`)).budgetMs / MINUTE;
    expect(['2027-01-10', '2027-01-13', '2027-01-14'].map(minutes)).toEqual([120, 120, 15]);
  });
});

describe('extra minutes', () => {
  const leftAfter = (time: string, usedMinutes: number) => {
    const now = paris(`2027-01-13T${time}+01:00`);
    const day = withExtraMinutes(daytime, { ...FRESH_DAY, usedMs: usedMinutes * MINUTE }, now, 15);
    return allowanceAt(daytime, day, now).leftMs / MINUTE;
  };

  test('push back the closing hour', () => expect(leftAfter('19:56', 0)).toBe(20));
  test('start at once after the closing hour', () => expect(leftAfter('21:30', 0)).toBe(15));
  test('are whole after an overrun', () => expect(leftAfter('10:00', 95)).toBe(15));
  test('end at midnight', () => expect(leftAfter('23:50', 0)).toBe(10));
  test('open the morning at once', () => expect(leftAfter('07:00', 0)).toBe(15));
});

describe('for any rules', () => {
  const clockTime = (minutes: number) => new Date(minutes * MINUTE).toISOString().slice(11, 16);
  const hours = fc
    .tuple(fc.boolean(), fc.uniqueArray(fc.nat(1439), { minLength: 2, maxLength: 2 }))
    .map(([enabled, ends]) => ({
      enabled,
      start: clockTime(Math.min(...ends)),
      end: clockTime(Math.max(...ends)),
    }));
  const week = <T>(value: fc.Arbitrary<T>) => fc.array(value, { minLength: 7, maxLength: 7 });
  const timetable = fc
    .record({
      dailyMinutes: week(fc.integer({ min: 1, max: 16 }).map((steps) => steps * 15)),
      hours: week(hours),
    })
    .map((chosen) => ({ ...daytime, ...chosen }));
  const day = fc.nat(250 * MINUTE).map((usedMs) => ({ ...FRESH_DAY, usedMs }));
  // 4 January 2027 is a Monday.
  const moment = fc
    .record({ weekday: fc.nat(6), msOfDay: fc.nat(DAY - 1) })
    .map((at) => ({ ...at, date: addDays('2027-01-04', at.weekday) }));
  const seeded = { seed: 2027, numRuns: 2000 };

  test('listening is open exactly inside the hours and under the budget', async () => {
    const property = fc.property(timetable, day, moment, (rules, today, now) => {
      const { enabled, start, end } = rules.hours[now.weekday]!;
      const time = clockTime(Math.floor(now.msOfDay / MINUTE));
      const open =
        (!enabled || (start <= time && time <= end)) &&
        today.usedMs < rules.dailyMinutes[now.weekday]! * MINUTE;
      expect(allowanceAt(rules, today, now).closed === null).toBe(open);
    });
    await fc.assert(property, seeded);
  });

  test('the time left, listened to without a break, ends exactly when listening closes', async () => {
    const property = fc.property(timetable, day, moment, (rules, today, now) => {
      const { leftMs } = allowanceAt(rules, today, now);
      fc.pre(leftMs > 0 && now.msOfDay + leftMs < DAY);
      const closedAfter = (ms: number) =>
        allowanceAt(rules, { ...today, usedMs: today.usedMs + ms }, { ...now, msOfDay: now.msOfDay + ms })
          .closed;
      expect(closedAfter(leftMs - 1)).toBeNull();
      expect(closedAfter(leftMs)).not.toBeNull();
    });
    await fc.assert(property, seeded);
  });

  test('each grant adds just its minutes to the time left, and no later closing than they need', async () => {
    const troubled = fc.record({
      usedMs: fc.nat(250 * MINUTE),
      paused: fc.boolean(),
      sleepAtMs: fc.option(fc.nat(DAY)),
    });
    const grants = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 3 });
    const property = fc.property(timetable, troubled, moment, grants, (rules, start, now, granted) => {
      let today = { ...FRESH_DAY, ...start };
      for (const minutes of granted) {
        const before = allowanceAt(rules, today, now);
        const wantedMs = before.leftMs + minutes * MINUTE;
        const opensInMs = msOfClockTime(before.hours.start) - now.msOfDay;
        // Past midnight, or once they reach the opening hour, other minutes follow them.
        fc.pre(now.msOfDay + wantedMs < DAY && !(opensInMs > 0 && opensInMs <= wantedMs));
        // Likewise at 6 h, when a sleep timer lets go.
        fc.pre(today.sleepAtMs === null || now.msOfDay >= 6 * HOUR || now.msOfDay + wantedMs < 6 * HOUR);
        today = withExtraMinutes(rules, today, now, minutes);
        expect(allowanceAt(rules, today, now)).toMatchObject({
          leftMs: wantedMs,
          closesInMs: Math.max(before.closesInMs, wantedMs),
        });
      }
    });
    await fc.assert(property, seeded);
  });

  test('the next time given is one at which listening is open', async () => {
    const property = fc.property(timetable, day, moment, (rules, today, now) => {
      const { next } = allowanceAt(rules, today, now);
      fc.pre(next !== null);
      const then = { date: next!.date, msOfDay: msOfClockTime(next!.time) };
      expect(allowanceAt(rules, next!.date === now.date ? today : FRESH_DAY, then).closed).toBeNull();
    });
    await fc.assert(property, seeded);
  });
});
