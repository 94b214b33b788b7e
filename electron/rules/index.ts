import type { rulesCalls } from '#shared/contract/rules.ts';
import { TUNES_URI } from '#shared/music.ts';
import type { Rules } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { Connection } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childName } from '../household/childName.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Notices } from '../household/notices.ts';
import type { TrustedClock } from '../household/trustedClock.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Log } from '../platform/log.ts';
import type { Subscribable } from '../platform/signal.ts';
import { addApprovals, type Approvals, createApprovals } from './approvals.ts';
import { createRuleChanges, type RuleChanges } from './changes.ts';
import { clockNotices } from './clockNotice.ts';
import { readContentRules } from './contentRules.ts';
import { createDailyBudget, type DailyBudget } from './dailyBudget.ts';
import { childGate, type Gate, parentGate } from './gate.ts';
import { rulesHandlers } from './handlers.ts';
import { createRuleSettings } from './settings.ts';

export interface RuleBook extends Feature<typeof rulesCalls> {
  gateFor: (listener: Listener) => Promise<Gate>;
  rulesOf: (childId: string) => Promise<Rules>;
  budget: DailyBudget;
  approve: Approvals['approve'];
  grantTime: (childId: string, minutes: number, parentId: string) => Promise<void>;
  changed: Subscribable;
  /** For a change made elsewhere that alters what the gate allows. */
  announce: RuleChanges['announce'];
}

interface Deps {
  db: FamilyDb;
  connection: Connection;
  clock: TrustedClock;
  log: Log;
  publish: Publish;
  eventLog: EventLog;
  notices: Notices;
  accounts: Pick<Accounts, 'who' | 'onChildAdded'>;
  catalogue: Catalogue;
}

export function createRules(deps: Deps): RuleBook {
  const { db, clock, log, notices, accounts } = deps;
  const settings = createRuleSettings(db);
  const changes = createRuleChanges(deps);
  const budget = createDailyBudget({ ...deps, settings });
  const approvals = createApprovals({ ...deps, changes });

  async function grantTime(childId: string, minutes: number, parentId: string): Promise<void> {
    const name = await childName(db, childId);
    const who = accounts.who();
    await budget.grant(childId, { minutes, childIsWaiting: who.role === 'child' && who.childId === childId });
    changes.announce({
      kind: 'grant',
      summary: `${minutes}\u00a0min de plus pour ${name}`,
      childId,
      parentId,
    });
  }

  accounts.onChildAdded(async ({ childId, overrides }, transaction) => {
    await createRuleSettings(transaction).startChild(childId, overrides);
    await addApprovals({ db: transaction, clock }, childId, [TUNES_URI]);
  });
  notices.derive(async () => clockNotices(clock));
  const stopWatchingClock = clock.doubtChanged.subscribe((inDoubt) => {
    if (inDoubt) changes.announce({ kind: 'clock_change', summary: 'L’heure de l’ordinateur a été changée' });
  });

  return {
    async gateFor(listener) {
      if (listener.role === 'parent') return parentGate(listener);
      try {
        return childGate(listener, await readContentRules(db, settings, listener.childId));
      } catch (error) {
        log.error('Could not read the rules', error);
        return childGate(listener, null);
      }
    },
    rulesOf: settings.rulesOf,
    budget,
    approve: approvals.approve,
    grantTime,
    changed: changes,
    announce: changes.announce,
    handlers: rulesHandlers({ ...deps, settings, budget, approvals, changes, grantTime }),
    close: stopWatchingClock,
  };
}
