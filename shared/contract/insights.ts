import { z } from 'zod';
import type { IsoDate } from '../calendar.ts';
import type { LogKind } from '../household.ts';
import { LOG_TOPICS } from '../journal.ts';
import type { Entry } from '../music.ts';
import { type Period, PERIOD_UNITS } from '../periods.ts';
import type { Refusal } from '../rules.ts';
import { call, id, isoDate, nothing } from './call.ts';

/** Null stands for all the children. */
const childId = id.nullable().default(null);
const paging = { before: z.int().optional(), limit: z.int().min(1).max(200).default(50) };
const plausibleDate = isoDate.refine((date) => date >= '1970' && date < '9000', 'Cette date n’existe pas');

/** Newest first. */
export interface Lines<T> {
  lines: T[];
  /** The `before` of the next page; null at the end. */
  next: number | null;
  /** Trusted time, from which to say how long ago. */
  now: number;
}

export interface Play {
  id: number;
  childId: string;
  /** Null when nothing is known of it but its URI. */
  entry: Entry | null;
  uri: string;
  startedAt: number;
  finished: boolean;
  listenedMs: number;
  /** Why today's rules would keep it from that child. */
  refusal: Refusal | null;
}

export interface LogLine {
  id: number;
  at: number;
  kind: LogKind;
  summary: string;
  childId: string | null;
  parentId: string | null;
}

export interface Counters {
  playlists: number;
  children: number;
  plays: number;
  activeRules: number;
}

/** A day; in a year, the mean of a month's days of listening. */
export interface TimeStep {
  date: IsoDate;
  usedMs: number;
  freeMs: number;
  /** Extra minutes included. Null with no listening, as the limit is only recorded then. */
  limitMs: number | null;
}

export interface Analytics {
  period: Period;
  /** A date in the neighbouring period; null before the first listening, and in the future. */
  earlier: IsoDate | null;
  later: IsoDate | null;
  plays: number;
  /** Taken from the daily minutes, and heard in moments that do not count. */
  usedMs: number;
  freeMs: number;
  /** The same listening by kind, on the date on which each play started. */
  musicMs: number;
  storiesMs: number;
  /** One child's day counts as one. */
  listeningDays: number;
  time: { childId: string; steps: TimeStep[] }[];
  /** 24 totals, by the hour at which each play started. */
  msByHour: number[];
  topItems: { entry: Entry; plays: number }[];
  topArtists: { name: string; plays: number }[];
  blocked: { count: number; latest: LogLine[] };
}

export interface SelfCheck {
  passed: boolean;
  message: string;
}

export const insightsCalls = {
  'history.counters': call('parent', nothing).returns<Counters>(),
  'history.plays': call('parent', z.object({ childId, ...paging })).returns<Lines<Play>>(),
  /** One play of each item that the child heard today for the first time, newest first. */
  'history.newToday': call('parent', z.object({ childId: id })).returns<Play[]>(),
  /** With no date, the period of the latest listening. */
  'history.analytics': call(
    'parent',
    z.object({ childId, unit: z.enum(PERIOD_UNITS), date: plausibleDate.optional() }),
  ).returns<Analytics>(),
  /** Asks where to save. Null when the parent cancels. */
  'history.export': call('parent', z.object({ childId })).returns<{ plays: number } | null>(),
  'journal.lines': call(
    'parent',
    z.object({ topic: z.enum(LOG_TOPICS).nullable().default(null), ...paging }),
  ).returns<Lines<LogLine>>(),
  'diagnostics.database': call('parent', nothing).returns<SelfCheck>(),
  'diagnostics.keychain': call('parent', nothing).returns<SelfCheck>(),
};
