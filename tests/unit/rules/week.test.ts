import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/calendar.ts';
import { weekSchema } from '#shared/contract/moments.ts';
import { rulesSchema } from '#shared/contract/rules.ts';
import { ALL_DAY, inOrder, type Moment, scheduleOf } from '#shared/moments.ts';
import { READY_MADE, readyMadeFor } from '#shared/readyMade.ts';
import { DEFAULT_RULES, HOURS_ERRORS } from '#shared/rules.ts';
import { typedTimes } from '#shared/typedHours.ts';
import { newMomentIn, withShift } from '#shared/weekEdits.ts';
import { moment } from '#tests/support/family.ts';

test('every ready-made week is a valid rule, and each age has one', () => {
  for (const { week, ...rest } of READY_MADE)
    expect(rulesSchema.safeParse({ ...DEFAULT_RULES, ...rest, ...scheduleOf(week) }).error).toBeUndefined();
  expect([null, 6, 7, 10, 11, 17].map((age) => READY_MADE.indexOf(readyMadeFor(age)))).toEqual([
    0, 0, 1, 1, 2, 2,
  ]);
});

test('a moment stops at its neighbour', () => {
  const day = [moment('A', '08:00', '08:59'), moment('B', '10:10', '10:59')];
  expect(withShift(day, 0, 'whole', 5 * HOUR)[0]).toMatchObject({ start: '09:10', end: '10:09' });
  expect(withShift(day, 0, 'end', HOUR / 2)[0]).toMatchObject({ start: '08:00', end: '09:29' });
  expect(newMomentIn([ALL_DAY], HOUR)).toBeNull();
});

test('no dragging or adding makes a day that would be refused', async () => {
  const edit = fc.tuple(
    fc.constantFrom('add', 'start', 'end', 'whole'),
    fc.nat(5),
    fc.integer({ min: -DAY, max: DAY }),
  );
  const property = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
    let day: Moment[] = [moment('A', '08:07', '08:11'), moment('B', '08:40', '20:00')];
    for (const [how, index, ms] of edits) {
      const added = how === 'add' && newMomentIn(day, Math.abs(ms));
      if (added) day = inOrder([...day, added]);
      else if (how !== 'add') day = withShift(day, index, how, ms);
    }
    expect(weekSchema.safeParse([day]).error).toBeUndefined();
  });
  await fc.assert(property, { seed: 2027, numRuns: 300 });
});

test('a typed end is the time at which the sound stops', () => {
  expect(typedTimes('7h30', '8 h').times).toEqual({ start: '07:30', end: '07:59' });
  for (const midnight of ['24:00', '0h', '00:00'])
    expect(typedTimes('22', midnight).times?.end).toBe('23:59');
  expect(typedTimes('19:00', '00:30')).toEqual({ times: null, errors: HOURS_ERRORS });
  expect(typedTimes('19:00', '19:01').times).toBeNull();
});
