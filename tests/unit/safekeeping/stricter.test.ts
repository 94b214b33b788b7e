import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowanceAt } from '#electron/rules/allowance.ts';
import { FRESH_DAY } from '#electron/rules/day.ts';
import { looserRules, RULE_NAMES, stricterRules } from '#electron/safekeeping/restore/stricter.ts';
import { addDays, DAY } from '#shared/calendar.ts';
import { rulesSchema } from '#shared/contract/rules.ts';
import { FILTER_LEVELS, type Rules } from '#shared/rules.ts';

const weekly = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof(fc.tuple(value), fc.array(value, { minLength: 7, maxLength: 7 }));
const hours = fc
  .tuple(
    fc.boolean(),
    fc.subarray(['07:00', '09:30', '12:00', '18:45', '21:00'], { minLength: 2, maxLength: 2 }),
  )
  .map(([enabled, [start, end]]) => ({ enabled, start: start!, end: end! }));
const rules: fc.Arbitrary<Rules> = fc.record(
  {
    dailyMinutes: weekly(fc.constantFrom(15, 60, 240)),
    hours: weekly(hours),
    filterLevel: fc.constantFrom(...FILTER_LEVELS),
    blockExplicit: fc.boolean(),
    volumeCeiling: fc.integer({ min: 10, max: 100 }),
  },
  { noNullPrototype: true },
);

test('merged rules are valid, and never allow what today’s do not', async () => {
  await fc.assert(
    fc.property(rules, rules, fc.nat(6), fc.nat(DAY - 1), (today, old, day, msOfDay) => {
      const merged = rulesSchema.parse(stricterRules(today, old));
      const now = { date: addDays('2027-01-11', day), msOfDay };
      const left = (under: Rules) => allowanceAt({ ...under, holidayUntil: null }, FRESH_DAY, now).leftMs;
      expect(left(merged)).toBeLessThanOrEqual(left(today));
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
