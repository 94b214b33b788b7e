import type { Lines, Play } from '#shared/contract/insights.ts';
import type { SignedInParent } from '#shared/session.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { type Deps, ofChild, pageOf, type Paging } from './context.ts';

const COLUMNS = ['id', 'childId', 'uri', 'startedAt', 'endedAt', 'listenedMs'] as const;
type PlayRow = Omit<Play, 'entry' | 'finished' | 'refusal'> & { endedAt: number | null };

/** More than a day can hold of anything but skipped tracks. */
const LATEST_PLAYS = 200;
/** A large family's history would hold main's thread if it were looked through at once. */
const PLAYS_AT_ONCE = 20_000;

export async function newTodayOf(deps: Deps, childId: string, parent: SignedInParent): Promise<Play[]> {
  const today = deps.clock.today();
  const plays = deps.db.selectFrom('plays').where('childId', '=', childId);
  const latest = await plays
    .select([...COLUMNS, 'date'])
    .orderBy('id', 'desc')
    .limit(LATEST_PLAYS)
    .execute();
  const todays = latest.flatMap(({ date, ...row }) => (date === today ? [row] : []));
  const unheard = new Set(todays.map(({ uri }) => uri));
  for (let lastId = latest[0]?.id ?? 0; lastId > 0 && unheard.size > 0; lastId -= PLAYS_AT_ONCE) {
    const heardBefore = await plays
      .select('uri')
      .distinct()
      .where((eb) => eb.between('id', lastId - PLAYS_AT_ONCE + 1, lastId))
      .where('uri', 'in', [...unheard])
      .where('date', '!=', today)
      .execute();
    for (const { uri } of heardBefore) unheard.delete(uri);
    await yieldToEventLoop();
  }
  const eachOnce = todays.filter(({ uri }) => unheard.delete(uri));
  return judge(deps, eachOnce, parent);
}

export async function playsOf(
  deps: Deps,
  { childId, ...paging }: Paging & { childId: string | null },
  parent: SignedInParent,
): Promise<Lines<Play>> {
  const rows = await deps.db
    .selectFrom('plays')
    .select(COLUMNS)
    .where((eb) => eb.and(ofChild(childId)))
    .where('id', '<', paging.before ?? Number.MAX_SAFE_INTEGER)
    .orderBy('id', 'desc')
    .limit(paging.limit + 1)
    .execute();
  return pageOf(await judge(deps, rows, parent), paging, deps.clock);
}

async function judge({ catalogue, rules }: Deps, rows: PlayRow[], parent: SignedInParent): Promise<Play[]> {
  const recalled = await catalogue.recall(
    rows.map(({ uri }) => uri),
    parent,
  );
  const marks = await rules.verdicts.marks(recalled);
  const judged = new Map(recalled.map((entry, index) => [entry.uri, { entry, marks: marks[index] }]));

  return rows.map(({ endedAt, ...row }) => {
    const known = judged.get(row.uri);
    const refusal = known?.marks?.find((mark) => mark.childId === row.childId)?.refusal ?? null;
    return { ...row, entry: known?.entry ?? null, finished: endedAt !== null, refusal };
  });
}
