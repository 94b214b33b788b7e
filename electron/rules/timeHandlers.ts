import type { timeCalls } from '#shared/contract/rules.ts';
import type { Allowance } from '#shared/rules.ts';
import { ofName } from '#shared/text.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childName } from '../household/childName.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { RuleChanges } from './changes.ts';
import type { DailyBudget } from './dailyBudget.ts';

type Parent = { parentId: string };

/** What a parent decides for today only. */
export function timeHandlers(deps: {
  db: FamilyDb;
  budget: DailyBudget;
  changes: RuleChanges;
}): Handlers<typeof timeCalls> {
  const { db, budget, changes } = deps;

  async function grantTime(
    { childId, minutes }: { childId: string; minutes: number },
    { parentId }: Parent,
  ): Promise<Allowance> {
    const name = await childName(db, childId);
    await budget.grant(childId, minutes);
    changes.announce({
      kind: 'grant',
      summary: `${minutes}\u00a0min de plus pour ${name}`,
      childId,
      parentId,
    });
    return budget.allowanceOf(childId);
  }

  async function withdrawTime({ childId }: { childId: string }, { parentId }: Parent): Promise<Allowance> {
    const name = await childName(db, childId);
    await budget.withdrawGrants(childId);
    changes.announce({ kind: 'rule_change', summary: `Temps en plus retiré à ${name}`, childId, parentId });
    return budget.allowanceOf(childId);
  }

  async function setSleepTimer(
    { childId, minutes }: { childId: string; minutes: number | null },
    { parentId }: Parent,
  ): Promise<void> {
    const name = await childName(db, childId);
    await budget.setSleepTimer(childId, minutes);
    const summary =
      minutes === null ? `Minuteur ${ofName(name)} levé` : `Minuteur de ${minutes}\u00a0min pour ${name}`;
    changes.announce({ kind: 'rule_change', summary, childId, parentId });
  }

  return {
    'rules.grantTime': grantTime,
    'rules.grantTimeAtKiosk': grantTime,
    'rules.withdrawTime': withdrawTime,
    'rules.withdrawTimeAtKiosk': withdrawTime,
    'rules.setSleepTimer': setSleepTimer,
    'rules.setSleepTimerAtKiosk': setSleepTimer,
    async 'rules.pauseToday'({ childId, paused }, { parentId }) {
      const name = await childName(db, childId);
      await budget.setPaused(childId, paused);
      const summary = `Écoute ${ofName(name)} ${paused ? 'mise en pause pour aujourd’hui' : 'reprise'}`;
      changes.announce({ kind: 'rule_change', summary, childId, parentId });
    },
  };
}
