import type { HeldBack } from '#shared/playlists.ts';
import type { Mark } from '#shared/verdicts.ts';
import { anyOf } from '../db/connection.ts';
import type { Gate } from '../rules/gate.ts';
import type { Context } from './context.ts';

export type ChildGates = Map<string, Gate>;

/** The gates of these children, or of all. */
export async function gatesOf({ db, rules }: Context, childIds?: string[]): Promise<ChildGates> {
  const children = await db
    .selectFrom('children')
    .select(['id', 'parentId'])
    .$if(childIds !== undefined, (query) => query.where('id', 'in', anyOf(childIds ?? [])))
    .orderBy('createdAt')
    .execute();
  const gates: ChildGates = new Map();
  for (const { id, parentId } of children) {
    gates.set(id, await rules.lastingGateFor({ role: 'child', childId: id, parentId }));
  }
  return gates;
}

export function heldBack(marks: Mark[]): HeldBack[] {
  return marks.flatMap(({ childId, refusal }) => (refusal ? [{ childId, refusal }] : []));
}
