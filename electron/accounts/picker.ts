import type { Selectable } from 'kysely';
import type { PickerProfile } from '#shared/accounts.ts';
import type { pickerCalls } from '#shared/contract/accounts.ts';
import { AppError } from '#shared/errors.ts';
import { signedInChild } from '#shared/session.ts';
import { fold } from '#shared/text.ts';
import type { AccountsTables } from '../db/tables/accounts.ts';
import type { Handlers } from '../platform/handlers.ts';
import { plainAnswer } from './childSecrets.ts';
import type { AccountsContext } from './context.ts';
import { isStillRemembered } from './sessionState.ts';

type Child = Selectable<AccountsTables['children']>;

export function pickerHandlers(
  context: AccountsContext,
  needsParent: (childId: string) => Promise<boolean>,
): Handlers<typeof pickerCalls> & { 'picker.profiles': () => Promise<PickerProfile[]> } {
  const { db, clock, credentialStore, members, session, publish } = context;
  const everyChild = (): Promise<Child[]> =>
    db.selectFrom('children').selectAll().orderBy('createdAt').orderBy('name').execute();
  const isRemembered = (child: Child): boolean => isStillRemembered(child.rememberedAt, clock.now());
  const isOnPicker = (child: Child): boolean => child.signInMode !== 'twoStep' || isRemembered(child);

  async function onPicker(childId: string): Promise<Child> {
    const child = (await everyChild()).filter(isOnPicker).find(({ id }) => id === childId);
    if (!child) throw new AppError('NOT_FOUND', 'Enfant non trouvé avec ces informations');
    return child;
  }

  async function find(name: string, parentEmail: string): Promise<Child & { question: string }> {
    if (!members.parentWith(parentEmail)) {
      throw new AppError('NOT_FOUND', 'Parent non trouvé avec cet email', { field: 'parentEmail' });
    }
    const child = (await everyChild()).find((candidate) => fold(candidate.name) === fold(name));
    if (!child)
      throw new AppError('NOT_FOUND', 'Aucun enfant trouvé avec ces informations', { field: 'name' });
    const question = credentialStore.state().children[child.id]?.question;
    if (!question)
      throw new AppError(
        'CONFLICT',
        'Tu n’as pas de question secrète\u00a0: choisis ton avatar pour entrer.',
      );
    return { ...child, question };
  }

  function checkPin({ id }: Child, typed: string): Promise<string> {
    return credentialStore.verify({
      kind: 'pin',
      ownerIds: [id],
      typed,
      wrong: 'Code PIN incorrect',
      field: 'pin',
    });
  }

  function letIn(child: Child): void {
    if (!session.canLock()) {
      throw new AppError(
        'CONFLICT',
        'Demande à un parent de confirmer sa clé de secours avant de commencer.',
      );
    }
    session.admitChild(signedInChild(child, clock.today()), isRemembered(child));
  }

  return {
    async 'picker.profiles'() {
      return (await everyChild()).filter(isOnPicker).map(({ id, name, emoji, signInMode, pictureCode }) => ({
        id,
        name,
        emoji,
        needsPin: signInMode !== 'open',
        pictureCode: pictureCode === 1,
      }));
    },

    async 'picker.signIn'({ childId, pin = '' }) {
      const child = await onPicker(childId);
      if (child.signInMode !== 'open') await checkPin(child, pin);
      else if (await needsParent(childId))
        throw new AppError('CONFLICT', 'Demande à un parent d’ouvrir ce profil.');
      letIn(child);
    },

    'picker.signInWithParent': async ({ childId }) => letIn(await onPicker(childId)),

    async 'picker.findQuestion'({ name, parentEmail }) {
      return { question: (await find(name, parentEmail)).question };
    },

    async 'picker.signInWithAnswer'({ name, parentEmail, answer, pin, remember }) {
      const child = await find(name, parentEmail);
      await credentialStore.verify({
        kind: 'answer',
        ownerIds: [child.id],
        typed: plainAnswer(answer),
        wrong: 'Réponse à la question secrète incorrecte',
        field: 'answer',
      });
      await checkPin(child, pin);
      const rememberedAt = remember ? clock.now() : null;
      await db.updateTable('children').set({ rememberedAt }).where('id', '=', child.id).execute();
      publish('stale', ['picker.profiles']);
      letIn({ ...child, rememberedAt });
    },
  };
}
