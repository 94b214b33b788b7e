import { HOUR } from '#shared/calendar.ts';
import { AppError, type ErrorCode } from '#shared/errors.ts';
import { EPISODE_LIMITS, MEGABYTE } from './episodeFile.ts';

const FAILURES = {
  cut: ['NETWORK', 'Le téléchargement de l’épisode a été coupé. Vérifiez votre connexion internet.'],
  tooSlow: [
    'PLAYBACK_FAILED',
    `Le téléchargement de l’épisode a été abandonné après ${EPISODE_LIMITS.timeMs / HOUR}\u00a0heures.`,
  ],
  tooLarge: ['PLAYBACK_FAILED', `Cet épisode dépasse ${EPISODE_LIMITS.bytes / MEGABYTE}\u00a0Mo.`],
  webPage: [
    'PLAYBACK_FAILED',
    'Une page web est arrivée à la place de l’épisode. Si le Wi-Fi a un portail de connexion, ouvrez-le dans un navigateur.',
  ],
  notAudio: ['PLAYBACK_FAILED', 'Le fichier de cet épisode ne contient pas de son lisible.'],
  withheld: ['NOT_FOUND', 'L’éditeur réserve cet épisode à sa propre application.'],
  diskFull: [
    'STORAGE_FAILED',
    'Le disque est plein\u00a0: l’épisode n’a pas pu être téléchargé. Libérez de la place.',
  ],
  overCap: ['STORAGE_FAILED', 'La place réservée aux podcasts est pleine.'],
  cancelled: ['CANCELLED', 'Téléchargement annulé.'],
} as const satisfies Record<string, [ErrorCode, string]>;

type Cause = keyof typeof FAILURES;

/** It concerns one episode: those already on disk still play. */
export class DownloadError extends AppError {
  readonly why: Cause;

  constructor(why: Cause, cause?: unknown) {
    const [code, message] = FAILURES[why];
    super(code, message, { concerns: 'item', cause });
    this.why = why;
  }
}

export function isBecause(error: unknown, ...causes: Cause[]): boolean {
  return error instanceof DownloadError && causes.includes(error.why);
}
