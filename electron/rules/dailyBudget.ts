import pLimit from 'p-limit';
import { addDays, type IsoDate, type LocalTime, MINUTE } from '#shared/calendar.ts';
import { type Allowance, DEFAULT_HOURS } from '#shared/rules.ts';
import type { Connection } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { flag } from '../db/tables/columns.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import { allowanceAt, withExtraMinutes } from './allowance.ts';
import { type Day, dayAfter, FRESH_DAY, NO_EXTRA_TIME, withPause, withSleepTimer } from './day.ts';
import type { RuleSettings } from './settings.ts';
import { rulesAt, type Timetable } from './timetable.ts';

export interface DailyBudget {
  /** Never throws: when the rules cannot be read, listening is closed. */
  allowanceOf: (childId: string) => Promise<Allowance>;
  /** Counts at once, and reaches the disk at the next `save`. */
  charge: (childId: string, date: IsoDate, ms: number) => void;
  /** What could not be saved stays owed, and is tried again by the next save. */
  save: () => Promise<void>;
  /** As `save`, but on the disk when it returns: for a shutdown that waits for nothing. */
  saveNow: () => void;
  /** True once a day. */
  claimGrace: (childId: string) => Promise<boolean>;
  grant: (childId: string, minutes: number) => Promise<void>;
  /** Runs, and is waited for, after each grant. */
  onGranted: (hook: (childId: string) => Promise<unknown>) => void;
  withdrawGrants: (childId: string) => Promise<void>;
  setSleepTimer: (childId: string, minutes: number | null) => Promise<void>;
  setPaused: (childId: string, paused: boolean) => Promise<void>;
}

interface Debt {
  childId: string;
  date: IsoDate;
  ms: number;
}

/** Each child's use, kept by local date. */
export function createDailyBudget(deps: {
  db: FamilyDb;
  connection: Connection;
  clock: Clock;
  log: Log;
  settings: RuleSettings;
}): DailyBudget {
  const { db, connection, clock, log } = deps;
  const { timetableOf } = deps.settings;
  const owed = new Map<string, Debt>();
  const grantHooks: Parameters<DailyBudget['onGranted']>[0][] = [];
  // Reads and writes take turns, or a read during a save would count a debt twice, or not at all.
  const inTurn = pLimit(1);

  async function dayOf(childId: string, date: IsoDate): Promise<Day> {
    const rows = await db
      .selectFrom('childDays')
      .selectAll()
      .where('childId', '=', childId)
      .where('date', 'in', [addDays(date, -1), date])
      .execute();
    const row = rows.find((candidate) => candidate.date === date);
    const fresh = dayAfter(rows.find((candidate) => candidate !== row) ?? FRESH_DAY);
    const day = row
      ? {
          ...row,
          paused: row.paused === 1,
          graceSpent: row.graceSpent === 1,
          sleepAtMs: row.sleepAtMs ?? fresh.sleepAtMs,
        }
      : fresh;
    return { ...day, usedMs: day.usedMs + Math.round(owed.get(`${childId} ${date}`)?.ms ?? 0) };
  }

  function changeToday(
    childId: string,
    change: (day: Day, now: LocalTime, timetable: Timetable) => Day,
  ): Promise<Day> {
    return inTurn(async () => {
      const now = clock.local();
      const { date } = now;
      const before = await dayOf(childId, date);
      const day = change(before, now, await timetableOf(childId));
      const columns = {
        extraMinutes: day.extraMinutes,
        grantedUpToMs: day.grantedUpToMs,
        extraUntilMs: day.extraUntilMs,
        paused: flag(day.paused),
        pauseFromMs: day.pauseFromMs,
        sleepAtMs: day.sleepAtMs,
        graceSpent: flag(day.graceSpent),
      };
      await db
        .insertInto('childDays')
        .values({ childId, date, ...columns })
        .onConflict((conflict) => conflict.doUpdateSet(columns))
        .execute();
      return before;
    });
  }

  const addingUse = ({ childId, date, ms }: Debt, limit: { limitMinutes?: number } = {}) =>
    db
      .insertInto('childDays')
      .values({ childId, date, usedMs: Math.round(ms), ...limit })
      .onConflict((conflict) =>
        conflict.doUpdateSet((eb) => ({ ...limit, usedMs: eb('childDays.usedMs', '+', Math.round(ms)) })),
      );

  async function pay(debt: Debt): Promise<void> {
    const { childId, date } = debt;
    // A debt left by a child who has since been deleted must not fail everyone else's saves.
    if (!(await db.selectFrom('children').select('id').where('id', '=', childId).executeTakeFirst())) return;
    const { dailyMinutes } = rulesAt(await timetableOf(childId), { date, msOfDay: 0 });
    await addingUse(debt, { limitMinutes: dailyMinutes }).execute();
  }

  return {
    allowanceOf: (childId) =>
      inTurn(async (): Promise<Allowance> => {
        const now = clock.local();
        try {
          return allowanceAt(await timetableOf(childId), await dayOf(childId, now.date), now);
        } catch (error) {
          log.error('Could not read the rules', error);
          return {
            closed: 'unavailable',
            today: now.date,
            hours: DEFAULT_HOURS,
            usedMs: 0,
            budgetMs: 0,
            leftMs: 0,
            closesInMs: 0,
            endsAt: null,
            extraMinutes: 0,
            extraUntil: null,
            paused: false,
            sleepAt: null,
            next: null,
          };
        }
      }),
    charge(childId, date, ms) {
      const debt = owed.get(`${childId} ${date}`) ?? { childId, date, ms: 0 };
      debt.ms += ms;
      owed.set(`${childId} ${date}`, debt);
    },
    save: () =>
      inTurn(async () => {
        for (const [key, debt] of owed) {
          const paid = { ...debt };
          await pay(paid);
          debt.ms -= paid.ms;
          if (debt.ms === 0) owed.delete(key);
        }
      }),
    saveNow() {
      for (const debt of owed.values()) {
        try {
          const { sql, parameters } = addingUse(debt).compile();
          connection.prepare(sql).run(parameters);
          debt.ms = 0;
        } catch (error) {
          log.error('Could not save the time used', error);
        }
      }
    },
    claimGrace: async (childId) =>
      !(await changeToday(childId, (day) => ({ ...day, graceSpent: true }))).graceSpent,
    async grant(childId, minutes) {
      await changeToday(childId, (day, now, timetable) => withExtraMinutes(timetable, day, now, minutes));
      for (const hook of grantHooks) await hook(childId);
    },
    onGranted: (hook) => void grantHooks.push(hook),
    async withdrawGrants(childId) {
      await changeToday(childId, (day) => ({ ...day, ...NO_EXTRA_TIME }));
    },
    async setSleepTimer(childId, minutes) {
      await changeToday(childId, (day, now) =>
        withSleepTimer(day, minutes && now.msOfDay + minutes * MINUTE),
      );
      // Or last night's timer would show through a lifted one.
      await db
        .updateTable('childDays')
        .set({ sleepAtMs: null })
        .where('childId', '=', childId)
        .where('date', '=', addDays(clock.today(), -1))
        .execute();
    },
    async setPaused(childId, paused) {
      await changeToday(childId, (day) => withPause(day, paused));
    },
  };
}
