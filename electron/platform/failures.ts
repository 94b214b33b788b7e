import { AppError, type ErrorCode, type Failure } from '#shared/errors.ts';
import type { Who } from '#shared/session.ts';

const STORAGE_CAUSES: [RegExp, string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    'Le disque est plein\u00a0: rien n’a été enregistré. Libérez de la place, puis réessayez.',
  ],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|EROFS|EACCES|EPERM)/,
    'Le dossier est en lecture seule ou inaccessible\u00a0: rien n’a été enregistré.',
  ],
  [/^ENOANSWER$/, 'Ce disque ne répond pas. Vérifiez qu’il est allumé et branché, puis réessayez.'],
  [/^EIO$/, 'Ce disque est abîmé ou mal branché\u00a0: rien n’a été enregistré.'],
  [/^SQLITE_IOERR/, 'Le disque est plein ou ne répond pas\u00a0: rien n’a été enregistré.'],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'Les données sont endommagées. Restaurez une sauvegarde depuis les paramètres.',
  ],
];

const NOT_NOW = 'Cette musique n’est pas disponible pour le moment. Choisis-en une autre\u00a0!';
const PLAYER_NOT_READY = "Le lecteur n'est pas encore prêt, réessaie dans 2s";

/** A child can do nothing about these causes, and is spared them. */
const FOR_A_CHILD: Partial<Record<ErrorCode, string>> = {
  NETWORK: NOT_NOW,
  NETWORK_BLOCKED: NOT_NOW,
  RATE_LIMITED: NOT_NOW,
  QUOTA_EXCEEDED: NOT_NOW,
  SPOTIFY_REFUSED: NOT_NOW,
  SPOTIFY_IN_USE: 'Spotify est utilisé ailleurs',
  NO_SPOTIFY_TOKEN_FOR_PARENT: 'Demande à un parent de connecter Spotify.',
  device_activation_failed: NOT_NOW,
  device_not_found: "Assure-toi qu'un appareil Spotify est actif",
  device_id_timeout: PLAYER_NOT_READY,
  device_id_unavailable: PLAYER_NOT_READY,
  DEVICE_ACTIVATION_FAILED_RETRY: NOT_NOW,
  PLAYBACK_FAILED: 'Impossible de jouer cette chanson',
  STORAGE_FAILED: 'Le disque de l’ordinateur est plein ou bloqué. Demande à un parent de t’aider.',
  UNKNOWN_ERROR: 'Ça n’a pas marché. Réessaie dans un instant.',
};

/** The `code` that Node and SQLite put on their errors, or an empty string. */
export function systemCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** What the family is told about an error. An unexpected one gives away nothing technical. */
export function toFailure(error: unknown, reader?: Pick<Who, 'role'>): Failure {
  return wordedFor(reader, describe(error));
}

export function wordedFor(reader: Pick<Who, 'role'> | undefined, failure: Failure): Failure {
  return reader?.role === 'child'
    ? { ...failure, message: FOR_A_CHILD[failure.code] ?? failure.message }
    : failure;
}

function describe(error: unknown): Failure {
  if (error instanceof AppError) {
    const { code, message, field, concerns, retryInMs } = error;
    return { code, message, field, ...(concerns && { concerns }), ...(retryInMs && { retryInMs }) };
  }
  const cause = STORAGE_CAUSES.find(([pattern]) => pattern.test(systemCodeOf(error)));
  if (cause) return { code: 'STORAGE_FAILED', message: cause[1] };
  return { code: 'UNKNOWN_ERROR', message: 'Veuillez réessayer dans quelques instants' };
}
