import { isDeepStrictEqual } from 'node:util';
import type { Counters } from '#shared/contract/insights.ts';
import { ALL_DAY } from '#shared/moments.ts';
import type { Rules } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import type { Deps } from './context.ts';

function restrictionsIn({ hours, moments, blockExplicit, filterLevel, volumeCeiling }: Rules): number {
  const optional = [
    moments
      ? !moments.every((day) => isDeepStrictEqual(day, [ALL_DAY]))
      : hours.some(({ enabled }) => enabled),
    blockExplicit,
    filterLevel !== 'basic',
    volumeCeiling < 100,
  ];
  // The daily limit cannot be turned off.
  return 1 + optional.filter(Boolean).length;
}

export async function countersOf({ db, rules, shelf }: Deps, parent: Listener): Promise<Counters> {
  const children = await db.selectFrom('children').select('id').execute();
  const inForce = await Promise.all(children.map(({ id }) => rules.rulesOf(id)));
  const count = db.fn.countAll<number>().as('count');
  const { playlists, plays } = await db
    .selectNoFrom([
      db.selectFrom('playlists').select(count).where('deletedAt', 'is', null).as('playlists'),
      db.selectFrom('playHours').select(db.fn.sum<number>('plays').as('count')).as('plays'),
    ])
    .executeTakeFirstOrThrow();
  const blocks = await shelf.activeBlocks(parent);
  return {
    playlists: playlists ?? 0,
    children: children.length,
    plays: plays ?? 0,
    activeRules: inForce.reduce((total, childRules) => total + restrictionsIn(childRules), blocks),
  };
}
