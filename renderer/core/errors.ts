import { create } from 'zustand';
import { AppError, type ErrorCode, type Failure } from '#shared/errors.ts';
import { toast } from './toast.ts';

const KEPT_ERRORS = 50;

interface Wording {
  title: string;
  message: string;
}

const EXPIRED = { title: 'Session expirée', message: 'Veuillez vous reconnecter à votre compte' };
const UNKNOWN = { title: "Une erreur s'est produite", message: 'Veuillez réessayer dans quelques instants' };

/** With no message here, main's is shown: it names the cause. */
const FOR_A_PARENT: Partial<Record<ErrorCode, Partial<Wording>>> = {
  UNAUTHORIZED_PARENT: EXPIRED,
  NO_PARENT_SESSION: EXPIRED,
  NO_SPOTIFY_TOKEN_FOR_PARENT: {
    title: 'Spotify non connecté',
    message: 'Connectez votre compte Spotify pour accéder à cette fonctionnalité',
  },
  NETWORK: { title: 'Problème de connexion', message: 'Vérifiez votre connexion internet et réessayez' },
  NETWORK_BLOCKED: { title: 'Problème de connexion' },
  RATE_LIMITED: {
    title: 'Trop de requêtes',
    message: 'Veuillez patienter quelques instants avant de réessayer',
  },
  QUOTA_EXCEEDED: { title: 'Trop de requêtes' },
  SPOTIFY_REFUSED: { title: 'Erreur Spotify' },
  device_activation_failed: { title: "Erreur d'activation" },
  DEVICE_ACTIVATION_FAILED_RETRY: { title: "Erreur d'activation" },
  device_id_timeout: { title: 'Lecteur non prêt' },
  device_id_unavailable: { title: 'Lecteur non prêt' },
  UNKNOWN_ERROR: { message: UNKNOWN.message },
};

/** Main has already worded the message for a child. */
const FOR_A_CHILD: Partial<Record<ErrorCode, Partial<Wording>>> = {
  NO_SPOTIFY_TOKEN_FOR_PARENT: { title: 'Connexion requise' },
  NO_CHILD_SESSION: { title: 'Connexion requise' },
  CONTENT_BLOCKED: { title: 'Contenu indisponible' },
  LISTENING_CLOSED: { title: 'Petite pause' },
  device_id_timeout: { title: 'Player non prêt' },
  device_id_unavailable: { title: 'Player non prêt' },
};

export interface ReportedError extends Wording {
  id: number;
  at: number;
  code: ErrorCode;
  context: string;
}

/** The errors shown since the present listener signed in, newest first. */
export const useErrors = create<{ errors: ReportedError[]; forChild: boolean }>(() => ({
  errors: [],
  forChild: false,
}));

let lastId = 0;

function failureOf(error: unknown): Failure {
  return error instanceof AppError ? error : { code: 'UNKNOWN_ERROR', message: UNKNOWN.message };
}

export function wordingOf(error: unknown, title?: string): Wording {
  const { code, message } = failureOf(error);
  if (useErrors.getState().forChild) return { title: title ?? 'Oups\u00a0!', message, ...FOR_A_CHILD[code] };
  return { title: title ?? UNKNOWN.title, message, ...FOR_A_PARENT[code] };
}

/** Shows a toast, and keeps the error in the list. */
export function reportError(
  error: unknown,
  { title, context = '' }: { title?: string; context?: string } = {},
): void {
  const { code } = failureOf(error);
  if (code === 'CANCELLED') return;
  const wording = wordingOf(error, title);
  const reported = { ...wording, id: ++lastId, at: Date.now(), code, context };
  useErrors.setState(({ errors }) => ({ errors: [reported, ...errors].slice(0, KEPT_ERRORS) }));
  toast.error(wording.title, wording.message);
}

/** One, or all of them. */
export function clearErrors(id?: number): void {
  useErrors.setState(({ errors }) => ({
    errors: id === undefined ? [] : errors.filter((error) => error.id !== id),
  }));
}
