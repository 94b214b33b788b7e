import type { newItemsCalls } from '#shared/contract/newItems.ts';
import type { rulesCalls } from '#shared/contract/rules.ts';
import { TUNES_URI, type Uri } from '#shared/music.ts';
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
import { inBackground, type Log } from '../platform/log.ts';
import type { Subscribable } from '../platform/signal.ts';
import { addApprovals, type Approvals, createApprovals } from './approvals.ts';
import { createRuleChanges, type RuleChanges } from './changes.ts';
import { clockNotices } from './clockNotice.ts';
import { readContentRules } from './contentRules.ts';
import { createDailyBudget, type DailyBudget } from './dailyBudget.ts';
import { childGate, type Gate, parentGate } from './gate.ts';
import { rulesHandlers } from './handlers.ts';
import { newItemNotices, newItemsOf } from './newItems.ts';
import { createRuleSettings } from './settings.ts';

export interface RuleBook extends Feature<typeof rulesCalls & typeof newItemsCalls> {
  gateFor: (listener: Listener) => Promise<Gate>;
  rulesOf: (childId: string) => Promise<Rules>;
  budget: DailyBudget;
  approve: Approvals['approve'];
  grantTime: (childId: string, minutes: number, parentId: string) => Promise<void>;
  changed: Subscribable;
  /** For a change made elsewhere that alters what the gate allows. */
  announce: RuleChanges['announce'];
  /** The library's part in a rule, which the parent's call waits for. */
  setFileHooks: (hooks: FileHooks) => void;
}

interface FileHooks {
  blocked: () => Promise<void>;
  approved: (childId: string, uris: Uri[]) => Promise<void>;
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
  let fileHooks: FileHooks | undefined;
  const approvals = createApprovals({
    ...deps,
    changes,
    afterApproving: async (childId, uris) => fileHooks?.approved(childId, uris),
  });

  async function gateFor(listener: Listener): Promise<Gate> {
    if (listener.role === 'parent') return parentGate(listener);
    try {
      return childGate(listener, await readContentRules(db, settings, listener.childId));
    } catch (error) {
      log.error('Could not read the rules', error);
      return childGate(listener, null);
    }
  }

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
  notices.derive(() => newItemNotices({ ...deps, gateFor }));
  const stopWatchingClock = clock.doubtChanged.subscribe((inDoubt) => {
    if (inDoubt) changes.announce({ kind: 'clock_change', summary: 'L’heure de l’ordinateur a été changée' });
  });

  const handlers = rulesHandlers({ ...deps, settings, budget, approvals, changes, grantTime });

  return {
    gateFor,
    rulesOf: settings.rulesOf,
    budget,
    approve: approvals.approve,
    grantTime,
    changed: changes,
    announce: changes.announce,
    setFileHooks: (hooks) => void (fileHooks = hooks),
    handlers: {
      ...handlers,
      async 'rules.block'(block, parent) {
        await handlers['rules.block'](block, parent);
        await fileHooks?.blocked();
      },
      'newItems.list': ({ childId }) => newItemsOf({ ...deps, gateFor }, childId, 'everywhere'),
      'newItems.review': (review, { parentId }) => approvals.review(review, parentId),
    },
    start: () => inBackground(log, 'list the items of approved albums', approvals.listOldRemoteOnes()),
    close: stopWatchingClock,
  };
}
