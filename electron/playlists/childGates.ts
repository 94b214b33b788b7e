import type { HeldBack } from '#shared/playlists.ts';
import type { Mark } from '#shared/verdicts.ts';
import { childListeners } from '../household/childListeners.ts';
import type { Gate } from '../rules/gate.ts';
import type { Context } from './context.ts';

export type ChildGates = Map<string, Gate>;

/** The gates of these children, or of all. */
export async function gatesOf({ db, rules }: Context, childIds?: string[]): Promise<ChildGates> {
  const gates: ChildGates = new Map();
  for (const child of await childListeners(db, childIds))
    gates.set(child.childId, await rules.lastingGateFor(child));
  return gates;
}

export function heldBack(marks: Mark[]): HeldBack[] {
  return marks.flatMap(({ childId, refusal }) => (refusal ? [{ childId, refusal }] : []));
}
