import { AppError, type ErrorCode } from '#shared/errors.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { inMegabytes, LIMITS } from '../limits.ts';

/** `NETWORK` is kept for when nothing answered, which may mean that the computer is offline. */
const PROBLEMS = {
  offline: ['NETWORK', 'Ce site ne répond pas. Vérifiez la connexion à Internet.'],
  unknownHost: ['NETWORK', 'Ce site est introuvable. Vérifiez la connexion à Internet, et l’adresse.'],
  cut: ['NETWORK', 'La connexion a été coupée avant la fin. Vérifiez la connexion à Internet.'],
  slow: ['NETWORK', 'Ce site met trop de temps à répondre.'],
  portal: [
    'NETWORK_BLOCKED',
    'Un portail Wi-Fi répond à la place de l’éditeur. Connectez-vous d’abord à ce réseau, dans un navigateur.',
  ],
  certificate: [
    'NETWORK_BLOCKED',
    'Le certificat de sécurité de ce site n’est pas valable. Vérifiez la date de l’ordinateur et l’antivirus\u00a0; sinon, c’est à l’éditeur de le corriger.',
  ],
  proxy: ['NETWORK_BLOCKED', 'Le proxy de cet ordinateur refuse la connexion.'],
  filtered: ['NETWORK_BLOCKED', 'Un filtre DNS, tel qu’un bloqueur de publicité, interdit ce site.'],
  privateAddress: [
    'NETWORK_BLOCKED',
    'Ce podcast renvoie vers une adresse privée, de cet ordinateur ou du réseau de la maison. Par sécurité, elle n’est pas ouverte.',
  ],
  redirects: ['NETWORK_BLOCKED', `Cette adresse fait plus de ${LIMITS.redirects} redirections.`],
  notHttp: ['INVALID_INPUT', 'Seules les adresses en http:// ou https:// sont acceptées.'],
  webPage: [
    'INVALID_INPUT',
    'Cette adresse répond par une page web, pas par un flux de podcast. Cherchez le lien «\u00a0RSS\u00a0» de l’émission\u00a0; sur un réseau public, un portail Wi-Fi attend peut-être votre connexion.',
  ],
  notAFeed: ['INVALID_INPUT', 'Cette adresse ne mène pas à un flux de podcast (RSS ou Atom).'],
  brokenFeed: [
    'INVALID_INPUT',
    'Le flux de ce podcast est incomplet ou abîmé. C’est à l’éditeur de le corriger.',
  ],
  noEpisode: ['INVALID_INPUT', 'Ce flux ne contient aucun épisode audio.'],
} as const satisfies Record<string, [ErrorCode, string]>;

export type Problem = keyof typeof PROBLEMS;

export function problem(name: Problem, cause?: unknown): AppError {
  const [code, message] = PROBLEMS[name];
  return new AppError(code, message, { cause });
}

export function tooLarge(maxBytes: number): AppError {
  return new AppError('INVALID_INPUT', `Ce fichier est trop gros (${inMegabytes(maxBytes)} au plus).`);
}

export function refusedWith(status: number): AppError {
  const said = (code: ErrorCode, words: string): AppError =>
    new AppError(code, `${words} (erreur ${status}).`);
  if (status === 511) return problem('portal');
  if (status === 407) return problem('proxy');
  if (status === 401) return said('NETWORK_BLOCKED', 'L’éditeur demande un identifiant et un mot de passe');
  if (status === 403 || status === 451) return said('NETWORK_BLOCKED', 'L’éditeur refuse l’accès');
  if (status === 404 || status === 410)
    return said('NOT_FOUND', 'Il n’y a rien, ou plus rien, à cette adresse');
  if (status === 429)
    return said('RATE_LIMITED', 'Ce site reçoit trop de demandes\u00a0: réessayez plus tard');
  return said(
    'NETWORK_BLOCKED',
    status >= 500 ? 'Ce site est en panne' : 'Ce site répond de façon inattendue',
  );
}

/** Chromium names its errors in the message, and Node in the code of their cause. */
const CAUSES: [RegExp, Problem][] = [
  [/CERT|ERR_SSL|UNABLE_TO_VERIFY/, 'certificate'],
  [/ERR_\w*(PROXY|TUNNEL)/, 'proxy'],
  [/ERR_NAME_|ENOTFOUND|EAI_AGAIN/, 'unknownHost'],
];

/** Words the failure of a request. One that its caller gave up keeps the caller's reason. */
export function unanswered(error: unknown, signal: AbortSignal, otherwise: Problem = 'offline'): unknown {
  if (signal.aborted) return signal.reason;
  if (error instanceof AppError) return error;
  const codes = [
    String(error),
    systemCodeOf(error),
    error instanceof Error && systemCodeOf(error.cause),
  ].join();
  return problem(CAUSES.find(([pattern]) => pattern.test(codes))?.[1] ?? otherwise, error);
}
