import type { momentCalls } from '#shared/contract/moments.ts';
import { AppError } from '#shared/errors.ts';
import { FIRST_STORY_MINUTES, inTheWayOfAStory } from '#shared/firstStory.ts';
import { scheduleOf } from '#shared/moments.ts';
import { ofName, quoted } from '#shared/text.ts';
import type { Accounts } from '../accounts/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childName } from '../household/childName.ts';
import type { Clock } from '../platform/clock.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { RuleChanges } from './changes.ts';
import type { DailyBudget } from './dailyBudget.ts';
import { lostPlaylistsIn } from './momentFilter.ts';
import { needsParent } from './openProfiles.ts';
import type { RuleSettings } from './settings.ts';

interface Deps {
  db: FamilyDb;
  clock: Clock;
  accounts: Pick<Accounts, 'pickerProfiles'>;
  settings: RuleSettings;
  budget: DailyBudget;
  changes: RuleChanges;
}

export function momentHandlers(deps: Deps): Handlers<typeof momentCalls> {
  const { db, clock, accounts, settings, budget, changes } = deps;

  function changed(summary: string, parentId: string, childId?: string): void {
    changes.announce({ kind: 'rule_change', summary, parentId, childId });
  }

  return {
    async 'rules.setMoments'({ childId, week }, { parentId }) {
      const whose = childId === null ? 'la famille' : await childName(db, childId);
      const lost = await lostPlaylistsIn(
        db,
        week.flat().map(({ content }) => content),
      );
      const orphan = week.flat().find(({ content }) => lost.includes(content));
      if (orphan)
        throw new AppError('NOT_FOUND', `La playlist du moment ${quoted(orphan.name)} n’existe plus.`);

      const schedule = scheduleOf(week);
      if (childId === null) await settings.defaults.set({ ...(await settings.defaults.get()), ...schedule });
      else await settings.setOverrides(childId, { ...(await settings.overridesOf(childId)), ...schedule });
      changed(`Moments ${ofName(whose)} modifiés`, parentId, childId ?? undefined);
    },

    async 'rules.setDaysOff'({ daysOff }, { parentId }) {
      if (daysOff.some(({ lastDate }) => lastDate < clock.today()))
        throw new AppError('INVALID_INPUT', 'Une de ces périodes est déjà passée.');
      for (const { childId } of daysOff) if (childId !== null) await childName(db, childId);
      await settings.setDaysOff(daysOff);
      changed('Vacances et jours de maladie modifiés', parentId);
    },

    async 'rules.openForAStory'({ childIds }, { parentId }) {
      for (const childId of childIds) {
        const name = await childName(db, childId);
        const obstacle = async () => inTheWayOfAStory(await budget.allowanceOf(childId));
        if ((await obstacle()) === 'musicOnly') {
          const today = clock.today();
          await db
            .insertInto('daysOff')
            .values({ childId, kind: 'holiday', firstDate: today, lastDate: today })
            .execute();
          changed(`Règles du samedi aujourd’hui pour ${name}`, parentId, childId);
        }
        if ((await obstacle()) === 'hours') {
          await budget.grant(childId, FIRST_STORY_MINUTES);
          const summary = `${FIRST_STORY_MINUTES}\u00a0min de plus pour ${name}`;
          changes.announce({ kind: 'grant', summary, childId, parentId });
        }
      }
    },

    async 'rules.pauseAll'({ minutes }, { parentId }) {
      for (const { id } of await db.selectFrom('children').select('id').execute())
        await budget.pauseFor(id, minutes);
      changed(
        minutes === null ? 'Pause pour tous levée' : `Pause pour tous de ${minutes}\u00a0min`,
        parentId,
      );
    },

    async 'rules.guardOpenProfiles'({ guarded }, { parentId }) {
      await settings.openProfilesGuarded.set(guarded);
      changed(`Profils sans code ${guarded ? 'protégés' : 'libres'}`, parentId);
    },

    async 'allowance.onPicker'() {
      return Promise.all(
        (await accounts.pickerProfiles()).map(async ({ id, needsPin }) => {
          const { closed, leftMs, today, next } = await budget.allowanceOf(id);
          const guarded = !needsPin && (await needsParent(deps, id));
          return { childId: id, closed, leftMs, today, next, needsParent: guarded };
        }),
      );
    },
  };
}
