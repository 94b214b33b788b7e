import type { Notice } from '#shared/household.ts';
import { RENEWAL } from '#shared/spotify.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Quota } from './api/quota.ts';
import type { Logins } from './auth/logins.ts';

const RECONNECT = { label: 'Reconnecter Spotify', route: '/spotify-connect' };

interface Deps {
  db: FamilyDb;
  clock: Clock;
  logins: Logins;
  quota: Quota;
}

async function aboutLogin({ clock, logins }: Deps, parentId: string, firstName: string): Promise<Notice[]> {
  const { connection, account } = await logins.statusOf(parentId);
  if (!account) return [];
  const notice = (key: string, title: string, message: string): Notice[] => [
    { key: `spotify-${key}:${parentId}`, level: 'warning', title, message, action: RECONNECT },
  ];
  if (connection === 'expired') {
    return notice('reconnect', 'Spotify non connecté', `${firstName} doit reconnecter son compte Spotify.`);
  }
  if (clock.now() >= account.renewBy - RENEWAL.warnMs) {
    const date = new Date(account.renewBy).toLocaleDateString('fr-FR', {
      dateStyle: 'long',
      timeZone: clock.timeZone(),
    });
    return notice(
      'renewal',
      'Connexion Spotify à renouveler',
      `Spotify demande un nouvel accord tous les six mois. Échéance pour ${firstName}\u00a0: le ${date}.`,
    );
  }
  if (account.inKeychain) return [];
  return notice(
    'keychain',
    'Connexion Spotify non mémorisée',
    `Le trousseau de cet ordinateur est absent ou verrouillé\u00a0: ${firstName} devra reconnecter Spotify au prochain démarrage.`,
  );
}

/** What the dashboard should say about Spotify now. */
export async function remindersOf(deps: Deps): Promise<Notice[]> {
  const parents = await deps.db.selectFrom('parents').select(['id', 'firstName']).execute();
  const notices = await Promise.all(parents.map(({ id, firstName }) => aboutLogin(deps, id, firstName)));
  const lockOut = await deps.quota.lockOut();
  if (lockOut) {
    const { message } = lockOut;
    notices.push([{ key: 'spotify-quota', level: 'warning', title: 'Spotify est en pause', message }]);
  }
  return notices.flat();
}
