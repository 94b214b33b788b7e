import { addDays, DAY } from '#shared/calendar.ts';
import type { newItemsCalls } from '#shared/contract/newItems.ts';
import type { rulesCalls } from '#shared/contract/rules.ts';
import type { verdictsCalls } from '#shared/contract/verdicts.ts';
import { type Item, TUNES_URI, type Uri } from '#shared/music.ts';
import type { Rules } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { Connection } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Notices } from '../household/notices.ts';
import type { TrustedClock } from '../household/trustedClock.ts';
import type { Power } from '../platform/desktop.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Signal, Subscribable } from '../platform/signal.ts';
import { addApprovals, type Approvals, createApprovals } from './approvals.ts';
import { createRuleChanges, type RuleChanges } from './changes.ts';
import { clockNotices } from './clockNotice.ts';
import { createDailyBudget, type DailyBudget } from './dailyBudget.ts';
import { childGate, type Gate, parentGate } from './gate.ts';
import { createGiving, type Giving } from './giving.ts';
import { createGrantReader } from './grants.ts';
import { rulesHandlers } from './handlers.ts';
import { readMomentFilter } from './momentFilter.ts';
import { momentNotices } from './momentNotices.ts';
import { newItemNotices, newItemsOf } from './newItems.ts';
import { needsParent } from './openProfiles.ts';
import { startRuleTimer } from './ruleTimer.ts';
import { createRuleSettings, reconciled } from './settings.ts';
import { rulesAt, type RulesInForce } from './timetable.ts';
import { createVerdicts, type Verdicts } from './verdicts.ts';

export interface RuleBook extends Feature<typeof rulesCalls & typeof newItemsCalls & typeof verdictsCalls> {
  gateFor: (listener: Listener) => Promise<Gate>;
  /** The same whatever the moment, for what a parent is told and for what is kept. Never for a child's screen or ears. */
  lastingGateFor: (listener: Listener) => Promise<Gate>;
  verdicts: Verdicts;
  giving: Giving;
  /** The settings, for every day and hour. */
  rulesOf: (childId: string) => Promise<Rules>;
  /** What they say now. */
  inForceFor: (childId: string) => Promise<RulesInForce>;
  /** When a moment next starts or ends, or else midnight, and what applies from then. */
  nextChangeFor: (
    childId: string,
  ) => Promise<{ inMs: number; volumeCeiling: number; refuses: (item: Item) => boolean }>;
  budget: DailyBudget;
  approve: Approvals['approve'];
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
  power: Power;
  publish: Publish;
  eventLog: EventLog;
  notices: Notices;
  accounts: Pick<Accounts, 'who' | 'changed' | 'onChildAdded' | 'pickerProfiles' | 'guardOpenProfiles'>;
  catalogue: Catalogue;
  musicChanged: Signal;
}

export function createRules(deps: Deps): RuleBook {
  const { db, clock, log, power, notices, accounts } = deps;
  const settings = createRuleSettings(db);
  const grantsOf = createGrantReader(deps);
  const changes = createRuleChanges(deps);
  const budget = createDailyBudget({ ...deps, settings });
  let fileHooks: FileHooks | undefined;
  const approvals = createApprovals({
    ...deps,
    changes,
    afterApproving: async (childId, uris) => fileHooks?.approved(childId, uris),
  });

  async function inForceFor(childId: string): Promise<RulesInForce> {
    return rulesAt(await settings.timetableOf(childId), clock.local());
  }

  async function gateOf(listener: Listener, { narrowed }: { narrowed: boolean }): Promise<Gate> {
    if (listener.role === 'parent') return parentGate(listener);
    try {
      const { content, only } = await inForceFor(listener.childId);
      const rules = {
        ...(await grantsOf(listener.childId)),
        level: content.filterLevel,
        blockExplicit: content.blockExplicit,
        lists: await settings.lists.get(),
      };
      return childGate(
        listener,
        rules,
        narrowed && only !== 'all' ? await readMomentFilter(db, only) : undefined,
      );
    } catch (error) {
      log.error('Could not read the rules', error);
      return childGate(listener, null);
    }
  }
  const gateFor: RuleBook['gateFor'] = (listener) => gateOf(listener, { narrowed: true });
  const lastingGateFor: RuleBook['gateFor'] = (listener) => gateOf(listener, { narrowed: false });

  async function nextChangeFor(childId: string): ReturnType<RuleBook['nextChangeFor']> {
    const timetable = await settings.timetableOf(childId);
    const now = clock.local();
    const { untilMs } = rulesAt(timetable, now);
    const then = untilMs < DAY ? { ...now, msOfDay: untilMs } : { date: addDays(now.date, 1), msOfDay: 0 };
    const { volumeCeiling, only } = rulesAt(timetable, then);
    const inMoment = await readMomentFilter(db, only);
    return { inMs: untilMs - now.msOfDay, volumeCeiling, refuses: (item) => !inMoment(item) };
  }

  accounts.guardOpenProfiles((childId) => needsParent({ db, settings, budget }, childId));
  accounts.onChildAdded(async ({ childId, overrides }, transaction) => {
    await createRuleSettings(transaction).startChild(childId, reconciled(overrides, {}));
    await addApprovals({ db: transaction, clock }, childId, [TUNES_URI]);
  });
  notices.derive(async () => clockNotices(clock));
  notices.derive(() => newItemNotices({ ...deps, gateFor: lastingGateFor }));
  notices.derive(() => momentNotices(db, settings));
  const timer = startRuleTimer({ ...deps, settings, changes });
  const subscriptions = [
    ...[changes, power, accounts.changed, clock.doubtChanged].map((cause) => cause.subscribe(timer.reset)),
    clock.doubtChanged.subscribe((inDoubt) => {
      if (inDoubt)
        changes.announce({ kind: 'clock_change', summary: 'L’heure de l’ordinateur a été changée' });
    }),
  ];

  const verdicts = createVerdicts({ ...deps, gateFor });
  const handlers = rulesHandlers({ ...deps, settings, budget, approvals, changes, inForceFor });

  return {
    gateFor,
    lastingGateFor,
    verdicts,
    giving: createGiving({
      ...deps,
      approvals,
      changes,
      gateFor: lastingGateFor,
      afterBlocking: async () => fileHooks?.blocked(),
    }),
    rulesOf: settings.rulesOf,
    inForceFor,
    nextChangeFor,
    budget,
    approve: approvals.approve,
    changed: changes,
    announce(entry) {
      deps.musicChanged.emit();
      changes.announce(entry);
    },
    setFileHooks: (hooks) => void (fileHooks = hooks),
    handlers: {
      ...handlers,
      async 'rules.block'(block, parent) {
        await handlers['rules.block'](block, parent);
        await fileHooks?.blocked();
      },
      'rules.verdicts': async ({ uris, childIds }, parent) =>
        (await verdicts.explained(await deps.catalogue.recall(uris, parent), childIds)).flat(),
      'newItems.list': ({ childId }) =>
        newItemsOf({ ...deps, gateFor: lastingGateFor }, childId, 'everywhere'),
      'newItems.review': (review, { parentId }) => approvals.review(review, parentId),
    },
    start: () => inBackground(log, 'list the items of approved albums', approvals.listOldRemoteOnes()),
    close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      return timer.stop();
    },
  };
}
