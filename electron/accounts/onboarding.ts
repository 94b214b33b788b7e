import { z } from 'zod';
import type { onboardingCalls } from '#shared/contract/accounts.ts';
import { AppError } from '#shared/errors.ts';
import type { Notice } from '#shared/household.ts';
import type { Who } from '#shared/session.ts';
import type { Handlers } from '../platform/handlers.ts';
import { checkBirthDate } from './birthDate.ts';
import type { AccountsContext } from './context.ts';
import { withParent } from './credentialStore/format.ts';

const styleList = z.array(z.string());

export function onboardingNotices(who: Who): Notice[] {
  if (who.role !== 'parent' || who.onboardingCompleted) return [];
  return [
    {
      key: 'onboarding',
      level: 'info',
      title: 'Terminez la configuration',
      message: 'Vos enfants, votre musique et votre profil musical\u00a0: reprenez là où vous en étiez.',
      action: { label: 'Reprendre', route: '/onboarding' },
    },
  ];
}

export function onboardingHandlers(context: AccountsContext): Handlers<typeof onboardingCalls> {
  const { db, clock, members, eventLog, publish } = context;
  const update = (parentId: string) => db.updateTable('parents').where('id', '=', parentId);

  async function profileOf(parentId: string) {
    const row = await db
      .selectFrom('parents')
      .select(['parentType', 'birthDate', 'preferredStyles', 'musicChosen', 'numberOfChildren'])
      .where('id', '=', parentId)
      .executeTakeFirstOrThrow();
    const preferredStyles = styleList.parse(JSON.parse(row.preferredStyles));
    return { ...row, preferredStyles, musicChosen: row.musicChosen === 1 };
  }

  return {
    'profile.get': (_, { parentId }) => profileOf(parentId),

    async 'profile.save'({ parentType, birthDate, preferredStyles }, { parentId }) {
      checkBirthDate('parent', birthDate, clock.today());
      const styles = JSON.stringify([...new Set(preferredStyles)]);
      await update(parentId).set({ parentType, birthDate, preferredStyles: styles }).execute();
      publish('stale', ['profile.', 'dailyPick.']);
    },

    async 'onboarding.chooseMusic'(_, { parentId }) {
      await update(parentId).set({ musicChosen: 1 }).execute();
      publish('stale', ['profile.']);
    },

    async 'onboarding.finish'(_, { parentId, firstName, onboardingCompleted }) {
      if (onboardingCompleted) return;
      const { preferredStyles } = await profileOf(parentId);
      if (preferredStyles.length === 0 || !members.hasChildren()) {
        throw new AppError('CONFLICT', 'Il reste une étape à terminer.');
      }
      await members.amend((state) => withParent(state, parentId, { onboardingCompleted: true }));
      publish('stale', ['notices.']);
      eventLog.record({
        kind: 'onboarding_complete',
        summary: `${firstName} a terminé la configuration.`,
        parentId,
      });
    },
  };
}
