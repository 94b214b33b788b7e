import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SECOND } from '#shared/calendar.ts';
import type { SelfCheck } from '#shared/contract/insights.ts';
import { preference } from '../household/preference.ts';
import { type Keytar, loadKeytar } from '../platform/keytar.ts';
import { startWorker } from '../platform/workers.ts';
import type { Deps } from './context.ts';

const PROBE_SERVICE = 'Ritournelle diagnostic';
/** Long enough to answer the system's own prompt. */
const KEYCHAIN_TIMEOUT_MS = 30 * SECOND;

const NO_KEYCHAIN =
  'Le trousseau du système est absent ou verrouillé\u00a0: il faudra reconnecter Spotify à chaque lancement. ' +
  'Déverrouillez-le (sous Linux, installez GNOME Keyring), puis renouvelez la connexion à Spotify.';
const NO_KEYTAR =
  'Le module qui ouvre le trousseau (keytar) manque à cette installation\u00a0: il faudra reconnecter Spotify à chaque lancement. ' +
  'Tout le reste fonctionne. Réinstallez Ritournelle avec une connexion à Internet (sous Linux, il faut aussi libsecret).';

/** Reads every page, off main's thread, then writes. A refused write fails the call with its cause. */
export async function checkDatabase({ db, clock, paths, log }: Deps): Promise<SelfCheck> {
  const worker = startWorker('insights/integrity', { workerData: paths.familyDb });
  const sound = await once(worker, 'message').then(
    (answer) => answer[0] === true,
    (error: unknown) => log.error('Could not check the database', error),
  );
  if (!sound)
    return {
      passed: false,
      message: 'Les données sont endommagées. Restaurez une sauvegarde depuis les paramètres.',
    };
  await preference(db, 'lastSelfCheck', z.number(), 0).set(clock.now());
  return { passed: true, message: 'Les données sont intactes et le disque accepte l’écriture.' };
}

async function keepsASecret(keytar: Keytar): Promise<boolean> {
  const probe = randomUUID();
  await keytar.setPassword(PROBE_SERVICE, probe, probe);
  try {
    return (await keytar.getPassword(PROBE_SERVICE, probe)) === probe;
  } finally {
    await keytar.deletePassword(PROBE_SERVICE, probe);
  }
}

export async function checkKeychain({ log }: Deps): Promise<SelfCheck> {
  let keytar: Keytar;
  try {
    keytar = loadKeytar();
  } catch (error) {
    log.warn('keytar does not load', error);
    return { passed: false, message: NO_KEYTAR };
  }
  const passed = await Promise.race([
    keepsASecret(keytar).catch((error: unknown) => log.warn('The keychain refused a probe', error)),
    sleep(KEYCHAIN_TIMEOUT_MS, false, { ref: false }),
  ]);
  return passed
    ? { passed, message: 'Le trousseau du système peut garder la connexion à Spotify.' }
    : { passed: false, message: NO_KEYCHAIN };
}
