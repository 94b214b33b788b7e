import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowanceAt } from '#electron/rules/allowance.ts';
import { FRESH_DAY } from '#electron/rules/day.ts';
import { rulesAt } from '#electron/rules/timetable.ts';
import { looserRules, RULE_NAMES, stricterRules } from '#electron/safekeeping/restore/stricter.ts';
import { addDays, DAY } from '#shared/calendar.ts';
import { rulesSchema } from '#shared/contract/rules.ts';
import { scheduleOf } from '#shared/moments.ts';
import { FILTER_LEVELS, type Rules } from '#shared/rules.ts';
import { moment } from '#tests/support/family.ts';
import { household } from './household.ts';

const weekly = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof(fc.tuple(value), fc.array(value, { minLength: 7, maxLength: 7 }));
const hours = fc
  .tuple(
    fc.boolean(),
    fc.subarray(['07:00', '09:30', '12:00', '18:45', '21:00'], { minLength: 2, maxLength: 2 }),
  )
  .map(([enabled, [start, end]]) => ({ enabled, start: start!, end: end! }));
const day = fc
  .subarray([
    [moment('Matin', '07:00', '09:29'), moment('Matin', '08:00', '09:00', { content: 'music' })],
    [moment('Midi', '12:00', '18:44'), moment('Midi', '12:00', '18:44', { counted: false })],
    [
      moment('Soir', '19:00', '21:00', { content: 'stories', volumeCeiling: 30 }),
      moment('Soir', '19:00', '20:00'),
    ],
  ])
  .chain((slots) => fc.tuple(...slots.map((choices) => fc.constantFrom(...choices))));
const withHours: fc.Arbitrary<Rules> = fc.record(
  {
    dailyMinutes: weekly(fc.constantFrom(15, 60, 240)),
    hours: weekly(hours),
    filterLevel: fc.constantFrom(...FILTER_LEVELS),
    blockExplicit: fc.boolean(),
    volumeCeiling: fc.integer({ min: 10, max: 100 }),
  },
  { noNullPrototype: true },
);
const rules = fc
  .tuple(withHours, fc.option(weekly(day), { freq: 2 }))
  .map(([plain, week]) => ({ ...plain, ...(week && scheduleOf(week)) }));

test('merged rules are valid, and never allow what today’s do not', async () => {
  await fc.assert(
    fc.property(rules, rules, fc.nat(6), fc.nat(DAY - 1), (today, old, weekday, msOfDay) => {
      const merged = rulesSchema.parse(stricterRules(today, old));
      const now = { date: addDays('2027-01-11', weekday), msOfDay };
      const left = (under: Rules) => allowanceAt({ ...under, holidayUntil: null }, FRESH_DAY, now).leftMs;
      expect(left(merged)).toBeLessThanOrEqual(left(today));
      const [after, before] = [merged, today].map((under) => rulesAt({ ...under, holidayUntil: null }, now));
      if (after!.moment) {
        expect(['all', after!.only]).toContain(before!.only);
        expect(after!.volumeCeiling).toBeLessThanOrEqual(before!.volumeCeiling);
        expect(after!.counted || !before!.counted).toBe(true);
      }
      expect(FILTER_LEVELS.indexOf(merged.filterLevel)).toBeGreaterThanOrEqual(
        FILTER_LEVELS.indexOf(today.filterLevel),
      );
      expect(merged.volumeCeiling).toBeLessThanOrEqual(today.volumeCeiling);
      expect(merged.blockExplicit || !today.blockExplicit).toBe(true);
      expect(looserRules(today, merged, RULE_NAMES)).toEqual([]);
      if (left(old) > left(today)) expect(looserRules(today, old, RULE_NAMES)).not.toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('a restore keeps a child’s moments over the backup’s looser ones, and today’s days off', async () => {
  const { app, lea, backUp, restore } = await household();
  const setDay = (childId: string | null, ...moments: ReturnType<typeof moment>[]) =>
    app.call('rules.setMoments', { childId, week: [moments] });
  await setDay(null, moment('Soir', '19:00', '20:00'));
  const number = await backUp();
  const night = moment('Dodo', '19:00', '20:00', { content: 'stories' });
  await setDay(lea.childId, night);
  const daysOff = [
    { childId: lea.childId, kind: 'sick', firstDate: '2027-02-01', lastDate: '2027-02-02' } as const,
  ];
  await app.call('rules.setDaysOff', { daysOff });
  expect((await app.call('backups.preview', { number })).loosenings).toEqual([
    expect.stringMatching(/^Léa.*Soir.*au lieu de Dodo/),
  ]);
  await restore(number);
  expect(await app.call('rules.get')).toMatchObject({
    daysOff,
    children: [{ rules: { moments: [[night]] } }],
  });
});
