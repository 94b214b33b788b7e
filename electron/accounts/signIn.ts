import { KIOSK_SECRETS } from '#shared/accounts.ts';
import type { sessionCalls } from '#shared/contract/accounts.ts';
import { AppError } from '#shared/errors.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { AccountsContext } from './context.ts';
import { STRANGER } from './credentialStore/index.ts';

const RELEASES = {
  parentSpace: 'a ouvert l’espace parent',
  background: 'a laissé jouer en arrière-plan',
  quit: 'a rendu l’ordinateur',
} as const;

function passwordNeeded(): AppError {
  return new AppError('WRONG_SECRET', 'Le délai est passé. Saisissez de nouveau votre mot de passe.');
}

export async function checkPasswordOrToken(
  { credentialStore, unlockTokens }: AccountsContext,
  typed: string,
): Promise<{ parentId: string }> {
  if (!unlockTokens.isToken(typed)) return credentialStore.checkParentPassword(typed);
  const parentId = unlockTokens.parentOf(typed);
  if (parentId === null) throw passwordNeeded();
  return { parentId };
}

export function sessionHandlers(context: AccountsContext): Handlers<typeof sessionCalls> {
  const { credentialStore, members, session, unlockTokens, desktop, eventLog } = context;

  function recordUnlock(parentId: string, to: keyof typeof RELEASES): void {
    if (!credentialStore.state().locked) return;
    const summary = `${members.parent(parentId).firstName} ${RELEASES[to]}.`;
    eventLog.record({ kind: 'unlock', summary, parentId, details: { to } });
  }

  return {
    'session.get': session.view,

    async 'session.signIn'({ email, password, remember }) {
      const parentId = await credentialStore.verify({
        kind: 'password',
        ownerIds: [members.parentWith(email)?.id ?? STRANGER],
        typed: password,
        wrong: 'E-mail ou mot de passe incorrect.',
        field: 'password',
      });
      recordUnlock(parentId, 'parentSpace');
      session.admitParent(parentId, remember);
    },

    async 'session.confirm'({ password }, who) {
      if (who.role !== 'parent')
        throw new AppError('NO_PARENT_SESSION', 'Veuillez vous reconnecter à votre compte');
      await credentialStore.checkPasswordOf(who.parentId, password);
      session.confirmParent();
    },

    'session.signOut': session.signOut,

    'lock.engage'() {
      if (!session.canLock()) {
        throw new AppError('CONFLICT', 'Confirmez votre clé de secours avant de lancer l’espace enfant.');
      }
      if (!members.hasChildren()) throw new AppError('CONFLICT', 'Ajoutez d’abord un profil enfant.');
      session.lock();
    },

    'lock.handBack'() {
      if (!session.view().visiting) throw new AppError('CONFLICT', 'L’espace enfant n’est pas lancé.');
      session.handBack();
    },

    'lock.isFirst': () => !credentialStore.state().everLocked,

    async 'lock.checkPassword'({ password }, { parentId }) {
      // The dispatcher takes a token too, but one token must not buy the next.
      if (unlockTokens.isToken(password)) throw passwordNeeded();
      return { token: await unlockTokens.issue(KIOSK_SECRETS.unlockToken, () => parentId) };
    },

    'lock.release'({ to }, { parentId }) {
      const { who } = session.view();
      if (to === 'background' && who.role !== 'child') {
        throw new AppError(
          'NO_CHILD_SESSION',
          'Aucun enfant n’est connecté\u00a0: il n’y a rien à laisser jouer.',
        );
      }
      recordUnlock(parentId, to);
      if (to === 'background') {
        session.setBackground(true);
      } else if (to === 'quit') {
        session.unlock();
        desktop.quit();
      } else if (who.role === 'parent' && who.parentId === parentId) {
        session.confirmParent();
      } else {
        session.admitParent(parentId);
      }
    },
  };
}
