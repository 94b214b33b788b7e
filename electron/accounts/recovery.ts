import { ACCOUNT_ERRORS, KIOSK_SECRETS, RECOVERY_KEY, RESET_TOKEN_LIFE } from '#shared/accounts.ts';
import type { recoveryCalls } from '#shared/contract/accounts.ts';
import { AppError } from '#shared/errors.ts';
import { identityOf, type SignedInParent } from '#shared/session.ts';
import { askDrive } from '../platform/drives/index.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { AccountsContext } from './context.ts';
import { withParent } from './credentialStore/format.ts';
import { STRANGER } from './credentialStore/index.ts';
import { keySheet, newRecoveryKey, plainKey } from './recoveryKey.ts';
import { createTokens } from './tokens.ts';
import { pardon } from './wrongTries.ts';

export function recoveryHandlers(context: AccountsContext): Handlers<typeof recoveryCalls> {
  const { clock, credentialStore, members, session, desktop, eventLog, publish } = context;
  // Both live in memory only: a restart simply starts them over.
  let draft: { owner: string; key: string } | null = null;
  const resetTokens = createTokens(clock, session);

  session.changed.subscribe(({ who }) => {
    if (draft?.owner !== identityOf(who)) draft = null;
  });

  function draftFor(parent: SignedInParent): string | null {
    if (!parent.recoveryKeyConfirmed) draft ??= { owner: identityOf(parent), key: newRecoveryKey() };
    return draft?.owner === identityOf(parent) ? draft.key : null;
  }

  function requireDraft(parent: SignedInParent): string {
    const key = draftFor(parent);
    if (key === null) throw new AppError('NOT_FOUND', 'Votre clé de secours est déjà confirmée.');
    return key;
  }

  return {
    'recovery.draft': (_, parent) => draftFor(parent),

    async 'recovery.renew'({ password }, parent) {
      await credentialStore.checkPasswordOf(parent.parentId, password);
      draft = { owner: identityOf(parent), key: newRecoveryKey() };
      publish('stale', ['recovery.draft']);
    },

    'recovery.print': () => desktop.print(),

    async 'recovery.saveToFile'(_, parent) {
      const sheet = keySheet(parent.email, requireDraft(parent));
      const file = await desktop.pickSavePath(
        'Enregistrer la clé de secours',
        'cle-de-secours-ritournelle.txt',
        [{ name: 'Texte', extensions: ['txt'] }],
      );
      if (file !== null) await askDrive('write', file, sheet, 0o600);
      return file !== null;
    },

    async 'recovery.confirm'({ lastGroup }, parent) {
      const key = plainKey(requireDraft(parent));
      if (plainKey(lastGroup) !== key.slice(-RECOVERY_KEY.groupLength)) {
        throw new AppError('INVALID_INPUT', 'Ce n’est pas le dernier groupe de la clé', {
          field: 'lastGroup',
        });
      }
      const { parentId, firstName } = parent;
      const recoveryKey = await credentialStore.hash(key);
      await members.amend((state) => withParent(state, parentId, { recoveryKey }));
      draft = null;
      pardon(context, { kind: 'recoveryKey', ownerId: parentId });
      eventLog.record({
        kind: 'account_change',
        summary: `${firstName} a confirmé sa clé de secours.`,
        parentId,
      });
    },

    async 'recovery.start'({ email, recoveryKey }) {
      const lifeMs = credentialStore.state().locked ? KIOSK_SECRETS.resetToken : RESET_TOKEN_LIFE;
      const token = await resetTokens.issue(lifeMs, () =>
        credentialStore.verify({
          kind: 'recoveryKey',
          ownerIds: [members.parentWith(email)?.id ?? STRANGER],
          typed: plainKey(recoveryKey),
          wrong: 'E-mail ou clé de secours incorrects.',
          field: 'recoveryKey',
        }),
      );
      return { token };
    },

    'recovery.isTokenValid': ({ token }) => resetTokens.parentOf(token) !== null,

    'recovery.cancel': ({ token }) => resetTokens.revoke(token),

    async 'recovery.finish'({ token, newPassword }) {
      const password = await credentialStore.hash(newPassword);
      const parentId = resetTokens.parentOf(token);
      if (parentId === null) throw new AppError('NOT_FOUND', ACCOUNT_ERRORS.invalidLink);
      const { firstName } = members.parent(parentId);
      await members.amend((state) => withParent(state, parentId, { password, recoveryKey: null }));
      resetTokens.revoke(token);
      pardon(context, { kind: 'password', ownerId: parentId });
      session.admitParent(parentId);
      const summary = `${firstName} a choisi un nouveau mot de passe avec sa clé de secours.`;
      eventLog.record({ kind: 'account_change', summary, parentId });
    },
  };
}
