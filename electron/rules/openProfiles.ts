import type { FamilyDb } from '../db/schema.ts';
import type { DailyBudget } from './dailyBudget.ts';
import type { RuleSettings } from './settings.ts';

/**
 * Whether a profile with no code needs a parent, because it has time that another child, whose own is over, could take.
 * It goes by the day's use rather than by who signed in last, so that signing out early or restarting changes nothing.
 */
export async function needsParent(
  { db, settings, budget }: { db: FamilyDb; settings: RuleSettings; budget: DailyBudget },
  childId: string,
): Promise<boolean> {
  if (!(await settings.openProfilesGuarded.get())) return false;
  if ((await budget.allowanceOf(childId)).closed) return false;
  for (const { id } of await db.selectFrom('children').select('id').where('id', '!=', childId).execute()) {
    const { closed, usedMs, freeMs } = await budget.allowanceOf(id);
    if (closed && (closed !== 'hours' || usedMs + freeMs > 0)) return true;
  }
  return false;
}
