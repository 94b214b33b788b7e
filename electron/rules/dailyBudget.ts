import pLimit from 'p-limit';
import { addDays, DAY, type IsoDate, type LocalTime, MINUTE } from '#shared/calendar.ts';
import type { Uri } from '#shared/music.ts';
import type { Allowance } from '#shared/rules.ts';
import type { Connection } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { flag } from '../db/tables/columns.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import { allowanceAt, noAllowance, withExtraMinutes } from './allowance.ts';
import {
  type Day,
  dayAfter,
  FRESH_DAY,
  NO_EXTRA_TIME,
  withBedtimeItem,
  withPause,
  withPauseUntil,
  withSleepTimer,
} from './day.ts';
import type { RuleSettings } from './settings.ts';
import { rulesAt, type Timetable } from './timetable.ts';

export interface DailyBudget {
  /** Never throws: when the rules cannot be read, listening is closed. */
  allowanceOf: (childId: string) => Promise<Allowance>;
  /** Counts at once, and reaches the disk at the next `save`. Time that is not `counted` spares the daily minutes. */
  charge: (childId: string, date: IsoDate, ms: number, counted?: boolean) => void;
  /** What could not be saved stays owed, and is tried again by the next save. */
  save: () => Promise<void>;
  /** As `save`, but on the disk when it returns: for a shutdown that waits for nothing. */
  saveNow: () => void;
  /** The day's grace is still unspent. */
  hasGrace: (childId: string) => Promise<boolean>;
  /** True once a day. */
  claimGrace: (childId: string) => Promise<boolean>;
  grant: (childId: string, minutes: number) => Promise<void>;
  /** Runs, and is waited for, after each grant. */
  onGranted: (hook: (childId: string) => Promise<unknown>) => void;
  withdrawGrants: (childId: string) => Promise<void>;
  setSleepTimer: (childId: string, minutes: number | null) => Promise<void>;
  setPaused: (childId: string, paused: boolean) => Promise<void>;
  /** Null lifts it. */
  pauseFor: (childId: string, minutes: number | null) => Promise<void>;
  /** Counts an item against the limit of the moment under way, if it has one. */
  countBedtimeItem: (childId: string, item: { uri: Uri; finished: boolean }) => Promise<void>;
}

interface Debt {
  childId: string;
  date: IsoDate;
  column: 'usedMs' | 'freeMs';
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
          pausedUntilMs: row.pausedUntilMs ?? fresh.pausedUntilMs,
        }
      : fresh;
    const withOwed = (column: Debt['column']): number =>
      day[column] + Math.round(owed.get(`${childId} ${date} ${column}`)?.ms ?? 0);
    return { ...day, usedMs: withOwed('usedMs'), freeMs: withOwed('freeMs') };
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
        pausedUntilMs: day.pausedUntilMs,
        graceSpent: flag(day.graceSpent),
        bedtimeStart: day.bedtimeStart,
        bedtimeItems: day.bedtimeItems,
        bedtimeUri: day.bedtimeUri,
      };
      await db
        .insertInto('childDays')
        .values({ childId, date, ...columns })
        .onConflict((conflict) => conflict.doUpdateSet(columns))
        .execute();
      return before;
    });
  }

  const addingUse = ({ childId, date, column, ms }: Debt, limit: { limitMinutes?: number } = {}) =>
    db
      .insertInto('childDays')
      .values({ childId, date, [column]: Math.round(ms), ...limit })
      .onConflict((conflict) =>
        conflict.doUpdateSet((eb) => ({
          ...limit,
          [column]: eb(`childDays.${column}`, '+', Math.round(ms)),
        })),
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
          return noAllowance(now);
        }
      }),
    charge(childId, date, ms, counted = true) {
      const column = counted ? 'usedMs' : 'freeMs';
      const key = `${childId} ${date} ${column}`;
      const debt = owed.get(key) ?? { childId, date, column, ms: 0 };
      debt.ms += ms;
      owed.set(key, debt);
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
    hasGrace: (childId) => inTurn(async () => !(await dayOf(childId, clock.today())).graceSpent),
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
    async pauseFor(childId, minutes) {
      await changeToday(childId, (day, now) => {
        if (minutes === null) return withPauseUntil(day, now.msOfDay, null);
        const end = clock.local(clock.now() + minutes * MINUTE);
        // Neither change of summer time shortens it.
        const untilMs = Math.max(
          now.msOfDay + minutes * MINUTE,
          end.msOfDay + (end.date > now.date ? DAY : 0),
        );
        return withPauseUntil(day, now.msOfDay, untilMs);
      });
    },
    async countBedtimeItem(childId, item) {
      await changeToday(childId, (day, now, timetable) => {
        const { moment } = rulesAt(timetable, now);
        return moment?.itemLimit ? withBedtimeItem(day, moment, now.msOfDay, item) : day;
      });
    },
  };
}
