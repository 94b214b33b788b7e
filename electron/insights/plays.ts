import type { Lines, Play } from '#shared/contract/insights.ts';
import type { SignedInParent } from '#shared/session.ts';
import { type Deps, ofChild, pageOf, type Paging } from './context.ts';

export async function playsOf(
  { db, clock, catalogue, rules }: Deps,
  { childId, ...paging }: Paging & { childId: string | null },
  parent: SignedInParent,
): Promise<Lines<Play>> {
  const rows = await db
    .selectFrom('plays')
    .select(['id', 'childId', 'uri', 'startedAt', 'endedAt', 'listenedMs'])
    .where((eb) => eb.and(ofChild(childId)))
    .where('id', '<', paging.before ?? Number.MAX_SAFE_INTEGER)
    .orderBy('id', 'desc')
    .limit(paging.limit + 1)
    .execute();
  const recalled = await catalogue.recall(
    rows.map(({ uri }) => uri),
    parent,
  );
  const marks = await rules.verdicts.marks(recalled);
  const judged = new Map(recalled.map((entry, index) => [entry.uri, { entry, marks: marks[index] }]));

  const plays = rows.map(({ endedAt, ...row }) => {
    const known = judged.get(row.uri);
    const refusal = known?.marks?.find((mark) => mark.childId === row.childId)?.refusal ?? null;
    return { ...row, entry: known?.entry ?? null, finished: endedAt !== null, refusal };
  });
  return pageOf(plays, paging, clock);
}
