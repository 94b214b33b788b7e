import { addDays, type IsoDate } from '#shared/calendar.ts';
import type { Analytics } from '#shared/contract/insights.ts';
import { type Period, periodAround, type PeriodUnit } from '#shared/periods.ts';
import type { SignedInParent } from '#shared/session.ts';
import type { FamilyDb } from '../db/schema.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { type Deps, ofChild } from './context.ts';
import { blockedAttempts } from './journal.ts';
import { listeningTime } from './listeningTime.ts';
import { mostPlayed } from './mostPlayed.ts';

async function dayOfListening(db: FamilyDb, end: 'asc' | 'desc', today: IsoDate): Promise<IsoDate> {
  const query = db.selectFrom('playHours').select('date').where('date', '<=', today).orderBy('date', end);
  return (await query.limit(1).executeTakeFirst())?.date ?? today;
}

async function byHour(
  db: FamilyDb,
  { from, to }: Period,
  childId: string | null,
): Promise<Pick<Analytics, 'plays' | 'msByHour'>> {
  const hours = await db
    .selectFrom('playHours')
    .select(({ fn }) => ['hour', fn.sum<number>('plays').as('plays'), fn.sum<number>('listenedMs').as('ms')])
    .where((eb) => eb.between('date', from, to))
    .where((eb) => eb.and(ofChild(childId)))
    .groupBy('hour')
    .execute();
  return {
    plays: hours.reduce((total, { plays }) => total + plays, 0),
    msByHour: Array.from({ length: 24 }, (_, hour) => hours.find((row) => row.hour === hour)?.ms ?? 0),
  };
}

async function storiesMsIn(db: FamilyDb, { from, to }: Period, childId: string | null): Promise<number> {
  const { ms } = await db
    .selectFrom('plays')
    .select(({ fn }) => fn.sum<number | null>('listenedMs').as('ms'))
    // A literal, or SQLite would not see that the index of stories applies.
    .where((eb) => eb('story', '=', eb.lit(1)))
    .where((eb) => eb.between('date', from, to))
    .where((eb) => eb.and(ofChild(childId)))
    .executeTakeFirstOrThrow();
  return ms ?? 0;
}

export async function analyticsOf(
  deps: Deps,
  { unit, date, childId }: { unit: PeriodUnit; date?: IsoDate; childId: string | null },
  parent: SignedInParent,
): Promise<Analytics> {
  const { db, clock, catalogue } = deps;
  const today = clock.today();
  const period = periodAround(unit, date ?? (await dayOfListening(db, 'desc', today)));
  const children = await db.selectFrom('children').select('id').orderBy('createdAt').execute();
  const childIds = children.map(({ id }) => id).filter((id) => childId === null || id === childId);

  // SQLite answers on main's thread, which gets a turn between the long reads.
  const time = await listeningTime(deps, period, childIds);
  await yieldToEventLoop();
  const hours = await byHour(db, period, childId);
  await yieldToEventLoop();
  const storiesMs = await storiesMsIn(db, period, childId);
  await yieldToEventLoop();
  const items = await mostPlayed(db, { period: period.key, kind: 'item' }, childId);
  const entries = await catalogue.recall(
    items.map(({ name }) => name),
    parent,
  );

  return {
    period,
    earlier: (await dayOfListening(db, 'asc', today)) < period.from ? addDays(period.from, -1) : null,
    later: period.to < today ? addDays(period.to, 1) : null,
    ...time,
    ...hours,
    storiesMs,
    musicMs: hours.msByHour.reduce((total, ms) => total + ms, 0) - storiesMs,
    topItems: items.flatMap(({ name, plays }) =>
      entries.filter(({ uri }) => uri === name).map((entry) => ({ entry, plays })),
    ),
    topArtists: await mostPlayed(db, { period: period.key, kind: 'artist' }, childId),
    blocked: await blockedAttempts(deps, period, childId),
  };
}
