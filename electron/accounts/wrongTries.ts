import type { Notice } from '#shared/household.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { AccountsContext } from './context.ts';
import { type SecretId, waitKey } from './credentialStore/waits.ts';

const noticeKey = (secret: SecretId): string => `wrong-tries:${waitKey(secret)}`;

/** A secret that has been replaced starts with a clean slate. */
export function pardon({ credentialStore, notices }: AccountsContext, secret: SecretId): void {
  if (credentialStore.waits.forget(secret)) credentialStore.note();
  notices.withdraw(noticeKey(secret));
}

/** Tells the parents whenever wrong tries bring a wait. */
export function reportWrongTries(context: AccountsContext, log: Log): void {
  const { db, clock, credentialStore, notices } = context;

  async function report({ failures, ...secret }: SecretId & { failures: number }): Promise<void> {
    const day = new Date(clock.now()).toLocaleDateString('fr-FR', { timeZone: clock.timeZone() });
    const notice = (title: string, action: Notice['action']): Notice => ({
      key: noticeKey(secret),
      level: 'warning',
      title,
      message: `${failures} essais incorrects de suite, le ${day}. Il faut patienter un peu avant de réessayer.`,
      action,
    });

    const parent = credentialStore.state().parents.find(({ id }) => id === secret.ownerId);
    if (parent) {
      const what = secret.kind === 'password' ? 'Mots de passe incorrects' : 'Clés de secours incorrectes';
      notices.post(notice(`${what} pour ${parent.firstName}`, undefined));
      return;
    }
    const child = await db
      .selectFrom('children')
      .select('name')
      .where('id', '=', secret.ownerId)
      .executeTakeFirst();
    if (!child) return;
    const what = secret.kind === 'pin' ? 'Codes PIN incorrects' : 'Réponses secrètes incorrectes';
    notices.post(
      notice(`${what} pour ${child.name}`, { label: 'Voir le profil', route: '/children' }),
      secret.ownerId,
    );
  }

  credentialStore.waitBegan.subscribe((wait) => inBackground(log, 'report wrong tries', report(wait)));
}
