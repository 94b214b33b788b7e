import { type IsoDate, MINUTE } from '#shared/calendar.ts';
import type { Analytics, TimeStep } from '#shared/contract/insights.ts';
import { type Period, stepsOf } from '#shared/periods.ts';
import type { Deps } from './context.ts';

interface Day {
  date: IsoDate;
  usedMs: number;
  freeMs: number;
  limitMinutes: number | null;
  extraMinutes: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]): number | null =>
  values.length > 0 ? Math.round(sum(values) / values.length) : null;

function stepsThrough(period: Period, days: Day[]): TimeStep[] {
  const byStep = Map.groupBy(days, ({ date }) => (period.unit === 'year' ? `${date.slice(0, 7)}-01` : date));
  return stepsOf(period).map((date) => {
    const within = byStep.get(date) ?? [];
    const limits = within.flatMap(({ limitMinutes, extraMinutes }) =>
      limitMinutes === null ? [] : [(limitMinutes + extraMinutes) * MINUTE],
    );
    return {
      date,
      usedMs: mean(within.map(({ usedMs }) => usedMs)) ?? 0,
      freeMs: mean(within.map(({ freeMs }) => freeMs)) ?? 0,
      limitMs: mean(limits),
    };
  });
}

/** From the days that the meter charged, so that it is the very time that the limit was held against. */
export async function listeningTime(
  { db }: Deps,
  period: Period,
  childIds: string[],
): Promise<Pick<Analytics, 'usedMs' | 'freeMs' | 'listeningDays' | 'time'>> {
  const days = await db
    .selectFrom('childDays')
    .select(['childId', 'date', 'usedMs', 'freeMs', 'limitMinutes', 'extraMinutes'])
    .where('childId', 'in', childIds)
    .where((eb) => eb.between('date', period.from, period.to))
    .where((eb) => eb('usedMs', '>', 0).or('freeMs', '>', 0))
    .execute();
  const byChild = Map.groupBy(days, ({ childId }) => childId);
  return {
    usedMs: sum(days.map(({ usedMs }) => usedMs)),
    freeMs: sum(days.map(({ freeMs }) => freeMs)),
    listeningDays: days.length,
    time: childIds.map((childId) => ({ childId, steps: stepsThrough(period, byChild.get(childId) ?? []) })),
  };
}
