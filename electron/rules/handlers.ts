import type { rulesCalls } from '#shared/contract/rules.ts';
import { AppError } from '#shared/errors.ts';
import { type Block, filterInWords, type Rules } from '#shared/rules.ts';
import { quoted } from '#shared/text.ts';
import type { Accounts } from '../accounts/index.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childName } from '../household/childName.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { TrustedClock } from '../household/trustedClock.ts';
import type { Handlers } from '../platform/handlers.ts';
import { type Approvals, approvalsOf } from './approvals.ts';
import { BUILT_IN_LISTS } from './builtInLists.ts';
import type { RuleChanges } from './changes.ts';
import type { DailyBudget } from './dailyBudget.ts';
import { momentHandlers } from './momentHandlers.ts';
import { changesInWords, listChangesInWords } from './ruleWords.ts';
import { reconciled, type RuleSettings } from './settings.ts';
import { timeHandlers } from './timeHandlers.ts';
import type { RulesInForce } from './timetable.ts';

interface Deps {
  db: FamilyDb;
  clock: TrustedClock;
  eventLog: EventLog;
  accounts: Pick<Accounts, 'pickerProfiles'>;
  catalogue: Catalogue;
  settings: RuleSettings;
  budget: DailyBudget;
  approvals: Approvals;
  changes: RuleChanges;
  inForceFor: (childId: string) => Promise<RulesInForce>;
}

export function rulesHandlers(deps: Deps): Handlers<typeof rulesCalls> {
  const { db, clock, eventLog, catalogue, settings, budget, approvals, changes, inForceFor } = deps;

  function changed(summary: string, parentId: string, childId?: string): void {
    changes.announce({ kind: 'rule_change', summary, parentId, childId });
  }

  const whomOf = async ({ childId }: Pick<Block, 'childId'>): Promise<string> =>
    childId === null ? 'tous les enfants' : childName(db, childId);

  function logFilter(before: Rules | null, after: Rules, childId?: string): void {
    if (before?.filterLevel === after.filterLevel && before.blockExplicit === after.blockExplicit) return;
    eventLog.record({
      kind: 'parental_filter_toggle',
      summary: `Niveau de filtrage\u00a0: ${filterInWords(after)}`,
      childId,
      details: { enabled: after.blockExplicit, filter_level: after.filterLevel },
    });
  }

  return {
    async 'rules.get'() {
      const children = await db.selectFrom('children').select('id').orderBy('createdAt').execute();
      const [today, holidayUntil] = [clock.today(), await settings.holidayUntil.get()];
      const daysOff = await settings.daysOff();
      if (holidayUntil)
        daysOff.unshift({ childId: null, kind: 'holiday', firstDate: today, lastDate: holidayUntil });
      return {
        defaults: await settings.defaults.get(),
        holidayUntil,
        daysOff: daysOff.filter(({ lastDate }) => lastDate >= today),
        openProfilesGuarded: await settings.openProfilesGuarded.get(),
        today,
        children: await Promise.all(
          children.map(async ({ id }) => ({
            childId: id,
            overrides: await settings.overridesOf(id),
            rules: await settings.rulesOf(id),
            allowance: await budget.allowanceOf(id),
          })),
        ),
      };
    },
    async 'rules.setDefaults'(rules, { parentId }) {
      const before = await settings.defaults.get().catch(() => null);
      const after = reconciled(rules, before ?? {});
      await settings.defaults.set(after);
      logFilter(before, after);
      changed(changesInWords('la famille', before, after), parentId);
    },
    async 'rules.setOverrides'({ childId, overrides }, { parentId }) {
      const name = await childName(db, childId);
      const before = await settings.rulesOf(childId).catch(() => null);
      const saved = await settings.overridesOf(childId).catch(() => ({}));
      await settings.setOverrides(childId, reconciled(overrides, saved));
      const after = await settings.rulesOf(childId);
      logFilter(before, after, childId);
      changed(changesInWords(name, before, after), parentId, childId);
    },
    async 'rules.setHoliday'({ until }, { parentId }) {
      if (until !== null && until < clock.today()) {
        throw new AppError('INVALID_INPUT', 'La date de fin des vacances est déjà passée.', {
          field: 'until',
        });
      }
      await settings.holidayUntil.set(until);
      changed(
        until ? `Vacances jusqu’au ${until.split('-').toReversed().join('/')}` : 'Fin des vacances',
        parentId,
      );
    },
    'rules.lists': async () => ({ current: await settings.lists.get(), builtIn: BUILT_IN_LISTS }),
    async 'rules.setLists'(lists, { parentId }) {
      const before = await settings.lists.get().catch(() => lists);
      await settings.lists.set(lists);
      changed(listChangesInWords(before, lists), parentId);
    },

    'rules.blocks': () =>
      db
        .selectFrom('blocks')
        .select(['id', 'childId', 'kind', 'name', 'artist', 'uri'])
        .orderBy('id', 'desc')
        .execute(),
    async 'rules.block'(block, { parentId }) {
      const whom = await whomOf(block);
      const twin = await db
        .selectFrom('blocks')
        .select('id')
        .where((eb) => eb.and(block))
        .executeTakeFirst();
      if (twin) return;
      await db
        .insertInto('blocks')
        .values({ ...block, createdAt: clock.now() })
        .execute();
      changed(`Bloqué pour ${whom}\u00a0: ${quoted(block.name)}`, parentId, block.childId ?? undefined);
    },
    async 'rules.unblock'({ id }, { parentId }) {
      const block = await db.deleteFrom('blocks').where('id', '=', id).returningAll().executeTakeFirst();
      if (!block) return;
      changed(
        `Débloqué pour ${await whomOf(block)}\u00a0: ${quoted(block.name)}`,
        parentId,
        block.childId ?? undefined,
      );
    },

    'rules.approvals': async ({ childId }, parent) =>
      catalogue.recall(await approvalsOf(db, childId), parent),
    'rules.approve': ({ childId, uris }, { parentId }) => approvals.approve(childId, uris, parentId),
    'rules.withdrawApproval': ({ childId, uris }, { parentId }) =>
      approvals.withdraw(childId, uris, parentId),

    ...timeHandlers(deps),
    ...momentHandlers(deps),
    async 'rules.acceptClock'(_, { parentId }) {
      await clock.accept();
      changed('Nouvelle heure de l’ordinateur acceptée', parentId);
    },

    async 'allowance.get'(_, { childId }) {
      const rules = await inForceFor(childId).catch(() => null);
      return { ...(await budget.allowanceOf(childId)), filterLevel: rules?.content.filterLevel ?? 'strict' };
    },
  };
}
