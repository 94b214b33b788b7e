import { expect, test } from 'vitest';
import { callsForWarning, isBedtime, minutesLeftFor } from '#renderer/kiosk/limits/outlook.ts';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { ALL_DAY, type Moment } from '#shared/moments.ts';

const moments: Moment[] = [
  { ...ALL_DAY, start: '13:00', end: '13:29', bedtime: true },
  { ...ALL_DAY, start: '17:00', end: '19:29' },
  { ...ALL_DAY, start: '19:30', end: '19:59', content: 'stories', bedtime: true },
];

test('bedtime lasts from its moment to the next one', () => {
  const times = ['07:30', '13:00', '16:59', '17:00', '19:29', '19:30', '23:00'];
  expect(times.filter((now) => isBedtime({ closed: null, moments, now }))).toEqual([
    '13:00',
    '16:59',
    '19:30',
    '23:00',
  ]);
  expect(isBedtime({ closed: 'sleep', moments, now: '18:00' })).toBe(true);
});

test('the time left for an item ends where a moment refuses it', () => {
  const allowance = { moments, now: '19:20', stopsInMs: 40 * MINUTE };
  expect([minutesLeftFor('track', allowance), minutesLeftFor('episode', allowance)]).toEqual([10, 40]);
  expect(minutesLeftFor('track', { ...allowance, stopsInMs: 70 * SECOND })).toBe(2);
});

test.each([
  [6, 5, true],
  [Infinity, 2, true],
  [2, 1, true],
  [5, 4, false],
  [0, 5, false],
  [1, 5, false],
  [30, 0, false],
])('from %d minutes to %d, a warning is %s', (before, minutes, warns) => {
  expect(callsForWarning(before, minutes)).toBe(warns);
});
