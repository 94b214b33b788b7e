import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { ACCOUNT_ERRORS } from '#shared/accounts.ts';
import { ageOn } from '#shared/calendar.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import type { childrenCalls } from '#shared/contract/accounts.ts';
import { AppError } from '#shared/errors.ts';
import { signedInChild, type SignedInParent } from '#shared/session.ts';
import { fold, ofName } from '#shared/text.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { AccountsTables } from '../db/tables/accounts.ts';
import { flag } from '../db/tables/columns.ts';
import type { Handlers } from '../platform/handlers.ts';
import { checkBirthDate } from './birthDate.ts';
import { NO_SECRETS, secretsFrom } from './childSecrets.ts';
import type { AccountsContext, ChildHook } from './context.ts';
import { pardon } from './wrongTries.ts';

const CHILD_SECRETS = ['pin', 'answer'] as const;

async function refuseNamesake(db: FamilyDb, childId: string, name: string): Promise<void> {
  const siblings = await db.selectFrom('children').select('name').where('id', '!=', childId).execute();
  if (siblings.some((sibling) => fold(sibling.name) === fold(name))) {
    throw new AppError(
      'CONFLICT',
      'Un autre enfant porte déjà ce prénom\u00a0: ajoutez une initiale ou un surnom',
      {
        field: 'name',
      },
    );
  }
}

/** Pictures are for the picker's keys alone. A change of keys needs a new code, since nobody would know the old one in them. */
function usesPictures({ signInMode, pictureCode, pin }: ChildForm, before: boolean): boolean {
  const now = signInMode === 'pin' && (pictureCode ?? before);
  if (signInMode !== 'open' && now !== before && !pin)
    throw new AppError('INVALID_INPUT', ACCOUNT_ERRORS[now ? 'pictures' : 'pin'], { field: 'pin' });
  return now;
}

export function childrenHandlers(
  context: AccountsContext,
  added: ChildHook[],
  removed: (() => Promise<unknown>)[],
): Handlers<typeof childrenCalls> {
  const { db, clock, credentialStore, members, session, eventLog, publish } = context;
  const secretsOf = (childId: string) => credentialStore.state().children[childId] ?? NO_SECRETS;

  async function existing(childId: string) {
    const child = await db.selectFrom('children').selectAll().where('id', '=', childId).executeTakeFirst();
    if (!child) throw new AppError('NOT_FOUND', 'Ce profil enfant n’existe plus.');
    return child;
  }

  async function save(
    id: string,
    form: ChildForm,
    before: Pick<Selectable<AccountsTables['children']>, 'parentId' | 'pictureCode'>,
    alongWith?: (transaction: FamilyDb) => Promise<void>,
  ): Promise<void> {
    const { name, emoji, birthDate, signInMode, look, speaks } = form;
    if (birthDate !== null) checkBirthDate('child', birthDate, clock.today());
    const row = {
      name,
      emoji,
      birthDate,
      signInMode,
      parentId: members.parent(form.parentId ?? before.parentId).id,
      pictureCode: flag(usesPictures(form, before.pictureCode === 1)),
      ...(look !== undefined && { look }),
      ...(speaks !== undefined && { speaks: speaks === null ? null : flag(speaks) }),
    };
    const secrets = await secretsFrom(form, secretsOf(id), credentialStore.hash);
    await members.commit(
      async (transaction) => {
        await refuseNamesake(transaction, id, name);
        await transaction
          .insertInto('children')
          .values({ id, ...row, createdAt: clock.now() })
          .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
          .execute();
        await alongWith?.(transaction);
      },
      ({ children }) => ({ children: { ...children, [id]: secrets } }),
    );
  }

  function report({ parentId, firstName }: SignedInParent, deed: string, childId?: string): void {
    eventLog.record({ kind: 'account_change', summary: `${firstName} ${deed}.`, parentId, childId });
    // Almost every screen lists the children.
    publish('stale', ['']);
  }

  return {
    async 'children.list'() {
      const rows = await db
        .selectFrom('children')
        .select([
          'id',
          'name',
          'emoji',
          'birthDate',
          'parentId',
          'signInMode',
          'pictureCode',
          'look',
          'speaks',
        ])
        .orderBy('createdAt', 'desc')
        .execute();
      return rows.map((child) => ({
        ...child,
        pictureCode: child.pictureCode === 1,
        speaks: child.speaks === null ? null : child.speaks === 1,
        age: ageOn(child.birthDate, clock.today()),
        secretQuestion: secretsOf(child.id).question,
        waiting: CHILD_SECRETS.some((kind) => credentialStore.waits.leftMs({ kind, ownerId: child.id }) > 0),
      }));
    },

    async 'children.add'({ overrides, ...form }, caller) {
      const childId = randomUUID();
      await save(childId, form, { parentId: caller.parentId, pictureCode: 0 }, async (transaction) => {
        for (const prepare of added) await prepare({ childId, overrides }, transaction);
      });
      report(caller, `a créé le profil ${ofName(form.name)}`, childId);
      return { childId };
    },

    async 'children.update'({ childId, ...form }, caller) {
      const before = await existing(childId);
      await save(childId, form, before);
      if (form.signInMode !== before.signInMode) {
        await db.updateTable('children').set({ rememberedAt: null }).where('id', '=', childId).execute();
      }
      if (form.pin || form.signInMode === 'open') pardon(context, { kind: 'pin', ownerId: childId });
      if (form.secretAnswer || !secretsOf(childId).answer)
        pardon(context, { kind: 'answer', ownerId: childId });
      report(caller, `a modifié le profil ${ofName(form.name)}`, childId);
    },

    async 'children.resetPin'({ childId, pin }, caller) {
      const { name } = await existing(childId);
      const secrets = { ...secretsOf(childId), pin: await credentialStore.hash(pin) };
      await members.amend(({ children }) => ({ children: { ...children, [childId]: secrets } }));
      for (const kind of CHILD_SECRETS) pardon(context, { kind, ownerId: childId });
      report(caller, `a changé le code PIN ${ofName(name)}`, childId);
    },

    async 'children.remove'({ childId }, caller) {
      await existing(childId);
      session.updateChild(childId, null);
      for (const finish of removed) await finish();
      await members.commit(
        (transaction) => transaction.deleteFrom('children').where('id', '=', childId).execute(),
        ({ children: { [childId]: _gone, ...children } }) => ({ children }),
      );
      for (const kind of CHILD_SECRETS) pardon(context, { kind, ownerId: childId });
      report(caller, 'a supprimé un profil enfant');
    },

    async 'children.setStyle'({ dark, colour }, { childId }) {
      await db
        .updateTable('children')
        .set({ dark: flag(dark), colour })
        .where('id', '=', childId)
        .execute();
      session.updateChild(childId, signedInChild(await existing(childId), clock.today()));
    },
  };
}
