import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { HOUR, type LocalTime } from '#shared/calendar.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { RuleChanges } from './changes.ts';
import type { RuleSettings } from './settings.ts';
import { rulesAt, type RulesInForce, type Timetable } from './timetable.ts';

export interface RuleTimer {
  /** The settings, the children or the clock may have changed. */
  reset: () => void;
  stop: () => Promise<void>;
}

interface Deps {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  settings: RuleSettings;
  changes: RuleChanges;
}

/** Announces each change that the passing of time brings to any child's rules. */
export function startRuleTimer({ db, clock, log, settings, changes }: Deps): RuleTimer {
  const inTurn = pLimit(1);
  let known = new Map<string, { timetable: Timetable; inForce: RulesInForce }>();
  let cancel: Unsubscribe = () => {};
  let stopped = false;

  async function look(now: LocalTime): Promise<void> {
    const before = known;
    known = new Map();
    const moves: [RulesInForce, RulesInForce][] = [];
    for (const { id } of await db.selectFrom('children').select('id').execute()) {
      const timetable = await settings.timetableOf(id);
      const inForce = rulesAt(timetable, now);
      known.set(id, { timetable, inForce });
      const was = before.get(id);
      // Whoever changes a setting announces it.
      if (was && isDeepStrictEqual(was.timetable, timetable) && !isDeepStrictEqual(was.inForce, inForce))
        moves.push([was.inForce, inForce]);
    }
    if (moves.length === 0) return;
    changes.announceTime({
      contentChanged: moves.some(
        ([was, is]) => was.only !== is.only || !isDeepStrictEqual(was.content, is.content),
      ),
    });
  }

  function reset(): void {
    void inTurn(async () => {
      if (stopped) return;
      const [now, startedAt] = [clock.local(), clock.monotonic()];
      await look(now).catch((error: unknown) => log.error('Could not read the rules', error));
      // Summer time moves the clock on the hour, so a wait never crosses one.
      const nextHourMs = (Math.floor(now.msOfDay / HOUR) + 1) * HOUR;
      const nextMs = Math.min(nextHourMs, ...known.values().map(({ inForce }) => inForce.untilMs));
      cancel();
      cancel = clock.after(Math.max(0, nextMs - now.msOfDay - (clock.monotonic() - startedAt)), reset);
    });
  }

  reset();
  return {
    reset,
    stop() {
      stopped = true;
      return inTurn(() => cancel());
    },
  };
}
