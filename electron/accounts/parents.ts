import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { parentsCalls } from '#shared/contract/accounts.ts';
import { AppError } from '#shared/errors.ts';
import { ofName } from '#shared/text.ts';
import type { Handlers } from '../platform/handlers.ts';
import { checkBirthDate } from './birthDate.ts';
import type { AccountsContext, ParentHook } from './context.ts';
import { type ParentCard, withParent } from './credentialStore/format.ts';
import { isActingAdmin } from './credentialCopy.ts';
import { suggestTowns } from './towns/index.ts';
import { pardon } from './wrongTries.ts';

export function parentsHandlers(
  context: AccountsContext,
  removed: ParentHook[],
): Handlers<typeof parentsCalls> {
  const { clock, credentialStore, members, session, eventLog, publish } = context;
  // Two sign-ups sent together must not both be the household's first, nor two admins both step down.
  const oneAtATime = pLimit(1);

  function otherAdmin(parentId: string): ParentCard {
    const { parents } = credentialStore.state();
    const heir = parents.find((card) => card.id !== parentId && isActingAdmin(card));
    if (heir) return heir;
    throw new AppError(
      'CONFLICT',
      parents.length === 1
        ? 'Le foyer doit garder au moins un parent, qui l’administre.'
        : 'Le foyer doit garder un administrateur\u00a0: nommez d’abord un autre parent.',
    );
  }

  function report(summary: string, parentId?: string): void {
    eventLog.record({ kind: 'account_change', summary, parentId });
    publish('stale', ['parents.', 'children.']);
  }

  return {
    'parents.signUp': (form) =>
      oneAtATime(async () => {
        const { firstName, lastName, email, birthDate, numberOfChildren, country, city } = form;
        checkBirthDate('parent', birthDate, clock.today());
        const first = credentialStore.state().parents.length === 0;
        if (!first) await credentialStore.checkParentPassword(form.householdPassword, 'householdPassword');
        if (members.parentWith(email)) {
          throw new AppError('CONFLICT', 'Un compte existe déjà avec cette adresse e-mail', {
            field: 'email',
          });
        }

        const id = randomUUID();
        const name = { id, email, firstName, lastName };
        const password = await credentialStore.hash(form.password);
        const card = { ...name, admin: first, onboardingCompleted: false, password, recoveryKey: null };
        const home = { numberOfChildren, country, city, postalCode: form.postalCode || null };
        await members.commit(
          (db) =>
            db
              .insertInto('parents')
              .values({ ...name, ...home, birthDate, createdAt: clock.now() })
              .execute(),
          ({ parents }) => ({ parents: [...parents, card] }),
        );
        session.admitParent(id);
        report(`${firstName} a créé son compte parent.`, id);
        eventLog.record({
          kind: 'onboarding_start',
          summary: `${firstName} a commencé la configuration.`,
          parentId: id,
        });
        return { parentId: id };
      }),

    'parents.suggestTowns': ({ digits }) => suggestTowns(digits),

    'parents.list': () =>
      credentialStore.state().parents.map(({ id, email, firstName, lastName, admin, password }) => ({
        id,
        email,
        firstName,
        lastName,
        admin,
        canSignIn: password !== null,
      })),

    async 'parents.setPassword'({ parentId, password, newPassword }, caller) {
      const { firstName } = members.parent(parentId);
      await credentialStore.checkPasswordOf(caller.parentId, password);
      const hash = await credentialStore.hash(newPassword);
      await members.amend((state) => withParent(state, parentId, { password: hash }));
      pardon(context, { kind: 'password', ownerId: parentId });
      const whose =
        parentId === caller.parentId ? 'son mot de passe' : `le mot de passe ${ofName(firstName)}`;
      report(`${caller.firstName} a changé ${whose}.`, caller.parentId);
    },

    'parents.setAdmin': ({ parentId, admin }, caller) =>
      oneAtATime(async () => {
        const { firstName, password } = members.parent(parentId);
        if (!admin) otherAdmin(parentId);
        if (admin && password === null) {
          throw new AppError(
            'CONFLICT',
            `${firstName} ne peut pas se connecter\u00a0: réinitialisez d’abord son mot de passe.`,
          );
        }
        await members.amend((state) => withParent(state, parentId, { admin }));
        const deed = admin ? 'a donné' : 'a retiré';
        report(`${caller.firstName} ${deed} le rôle d’administrateur à ${firstName}.`, caller.parentId);
      }),

    'parents.remove': ({ parentId, password }, caller) =>
      oneAtATime(async () => {
        const { firstName } = members.parent(parentId);
        const leaving = parentId === caller.parentId;
        const admin = otherAdmin(parentId);
        const heirId = leaving ? admin.id : members.parent(caller.parentId).id;
        await credentialStore.checkPasswordOf(caller.parentId, password);
        for (const forget of removed) await forget(parentId);
        await members.commit(
          async (db) => {
            await db
              .updateTable('children')
              .set({ parentId: heirId })
              .where('parentId', '=', parentId)
              .execute();
            await db.deleteFrom('parents').where('id', '=', parentId).execute();
          },
          ({ parents, removedParents }) => ({
            parents: parents.filter(({ id }) => id !== parentId),
            removedParents: [...removedParents, parentId],
          }),
        );
        for (const kind of ['password', 'recoveryKey'] as const) pardon(context, { kind, ownerId: parentId });
        if (leaving) session.signOut();
        report(
          `${caller.firstName} a retiré le compte ${ofName(firstName)}.`,
          leaving ? undefined : caller.parentId,
        );
      }),
  };
}
