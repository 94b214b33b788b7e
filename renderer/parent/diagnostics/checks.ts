import { SECOND } from '#shared/calendar.ts';
import type { SelfCheck } from '#shared/contract/insights.ts';
import { TUNES_URI } from '#shared/music.ts';
import { call, onEvent } from '../../core/bridge.ts';

const SOUND = { lastsMs: 1.5 * SECOND, timeoutMs: 15 * SECOND };

async function checkSound(): Promise<SelfCheck> {
  await call('player.stop');
  const advanced = Promise.withResolvers<boolean>();
  const stopWatching = onEvent('player.progress', ({ positionMs }) => {
    if (positionMs >= SOUND.lastsMs) advanced.resolve(true);
  });
  const timer = setTimeout(() => advanced.resolve(false), SOUND.timeoutMs);
  try {
    await call('player.play', { from: TUNES_URI });
    return (await advanced.promise)
      ? {
          passed: true,
          message:
            'Une comptine a été jouée. Si vous n’avez rien entendu, vérifiez le volume de l’ordinateur.',
        }
      : { passed: false, message: 'La lecture n’avance pas. Vérifiez la sortie audio de l’ordinateur.' };
  } finally {
    clearTimeout(timer);
    stopWatching();
    await call('player.stop');
  }
}

async function checkSpotify(): Promise<SelfCheck | null> {
  if ((await call('spotify.status')).connection === 'none') return null;
  const { name } = await call('spotify.check');
  return { passed: true, message: `Spotify répond pour le compte de ${name}.` };
}

export interface Check {
  name: string;
  purpose: string;
  /** Null when there is nothing to check. */
  run: () => Promise<SelfCheck | null>;
}

export const CHECKS: Check[] = [
  {
    name: 'Son',
    purpose: 'Joue le début d’une comptine, à la place de la lecture en cours.',
    run: checkSound,
  },
  {
    name: 'Trousseau',
    purpose: 'Y écrit une valeur d’essai, la relit et l’efface.',
    run: () => call('diagnostics.keychain'),
  },
  {
    name: 'Base de données',
    purpose: 'Relit toutes les données, puis essaie d’écrire.',
    run: () => call('diagnostics.database'),
  },
  { name: 'Spotify', purpose: 'Interroge votre compte, s’il est connecté.', run: checkSpotify },
];
