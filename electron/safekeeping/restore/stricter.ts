import { isDeepStrictEqual } from 'node:util';
import { type Moment, momentsOf, scheduleOf, sevenDays } from '#shared/moments.ts';
import { FILTER_LEVELS, type Hours, type Rules, type Weekly } from '#shared/rules.ts';
import { changeInWords, differ, type RuleName } from '../../rules/ruleWords.ts';

export { RULE_NAMES } from '../../rules/ruleWords.ts';

function dayByDay<T>(today: Weekly<T>, old: Weekly<T>, pick: (today: T, old: T) => T): Weekly<T> {
  const days = sevenDays(today).map((value, day) => pick(value, sevenDays(old)[day] ?? value));
  const same = [old, today].find((values) => isDeepStrictEqual(sevenDays(values), days));
  return same ?? (today.length === 1 && old.length === 1 ? days.slice(0, 1) : days);
}

/** Hours with nothing in common cannot be a rule, so today's then hold. */
function commonHours(today: Hours, old: Hours): Hours {
  if (!today.enabled) return old;
  if (!old.enabled) return today;
  const start = today.start > old.start ? today.start : old.start;
  const end = today.end < old.end ? today.end : old.end;
  return start < end ? { enabled: true, start, end } : today;
}

function fitsIn(inner: Moment, outer: Moment): boolean {
  return (
    outer.start <= inner.start &&
    inner.end <= outer.end &&
    (outer.content === 'all' || outer.content === inner.content) &&
    inner.volumeCeiling <= outer.volumeCeiling &&
    (inner.counted || !outer.counted) &&
    (inner.bedtime === true || !outer.bedtime) &&
    (!outer.itemLimit || (inner.start === outer.start && (inner.itemLimit ?? Infinity) <= outer.itemLimit))
  );
}

/** A day is taken whole from one side, since scraps of both would be a day that no parent chose. */
function stricterDay(today: Moment[], old: Moment[]): Moment[] {
  return old.every((moment) => today.some((outer) => fitsIn(moment, outer))) ? old : today;
}

function stricterSchedule(today: Rules, old: Rules): Pick<Rules, 'hours' | 'moments'> {
  if (!today.moments && !old.moments) return { hours: dayByDay(today.hours, old.hours, commonHours) };
  const week = dayByDay(momentsOf(today), momentsOf(old), stricterDay);
  return !old.moments && isDeepStrictEqual(week, momentsOf(old)) ? { hours: old.hours } : scheduleOf(week);
}

export function stricterRules(today: Rules, old: Rules): Rules {
  const rank = ({ filterLevel }: Rules): number => FILTER_LEVELS.indexOf(filterLevel);
  return {
    dailyMinutes: dayByDay(today.dailyMinutes, old.dailyMinutes, Math.min),
    ...stricterSchedule(today, old),
    filterLevel: (rank(today) > rank(old) ? today : old).filterLevel,
    blockExplicit: today.blockExplicit || old.blockExplicit,
    volumeCeiling: Math.min(today.volumeCeiling, old.volumeCeiling),
  };
}

/** In words, those of the named rules that are looser in `old`. */
export function looserRules(today: Rules, old: Rules, names: readonly RuleName[]): string[] {
  const stricter = stricterRules(today, old);
  return names.filter((name) => differ(name, stricter, old)).map((name) => changeInWords(name, today, old));
}
