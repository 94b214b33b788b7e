import { SECOND } from '#shared/calendar.ts';
import { AppError, type ErrorCode, type Failure, type Reach } from '#shared/errors.ts';
import { GOOD_PLAY_MS } from '#shared/spotify.ts';

const NO_DEVICE = "Impossible d'activer le lecteur Spotify. Ouvrez l'application Spotify et réessayez.";

/** Each way in which Spotify can fail a family, and what to do about it. */
const FAILURES = {
  notConnected: [
    'NO_SPOTIFY_TOKEN_FOR_PARENT',
    'Connectez votre compte Spotify pour accéder à cette fonctionnalité',
  ],
  keychainLocked: [
    'SPOTIFY_REFUSED',
    'Le trousseau de cet ordinateur ne répond pas. Déverrouillez-le, ou reconnectez Spotify.',
  ],
  offline: ['NETWORK', 'Vérifiez votre connexion internet et réessayez'],
  badCertificate: [
    'NETWORK_BLOCKED',
    'La connexion à Spotify n’est pas reconnue comme sûre. Vérifiez la date de l’ordinateur, puis l’antivirus ou le filtre parental.',
  ],
  badProxy: [
    'NETWORK_BLOCKED',
    'Le proxy de cet ordinateur ne laisse pas joindre Spotify. Vérifiez les réglages du réseau ou du filtre parental.',
  ],
  unavailable: ['NETWORK', 'Spotify ne répond pas pour le moment. Réessayez dans quelques instants.'],
  unreadable: ['SPOTIFY_REFUSED', 'Spotify a envoyé une réponse inattendue. Réessayez plus tard.'],
  cancelled: ['CANCELLED', 'Demande annulée.'],
  rateLimited: ['RATE_LIMITED', 'Veuillez patienter quelques instants avant de réessayer'],
  allowanceSpent: [
    'QUOTA_EXCEEDED',
    'Les recherches sur Spotify reprendront demain. Les playlists et les favoris marchent toujours.',
  ],
  noPremium: [
    'SPOTIFY_REFUSED',
    'Spotify Premium est nécessaire, pour ce compte comme pour celui qui a créé l’application. Vérifiez votre abonnement.',
  ],
  notRegistered: [
    'SPOTIFY_REFUSED',
    'Ce compte n’est pas autorisé pour votre application. Ajoutez son e-mail dans «\u00a0User Management\u00a0», sur le site des développeurs Spotify.',
  ],
  unauthorized: [
    'SPOTIFY_REFUSED',
    'Spotify n’accepte pas cette connexion. Réessayez, ou reconnectez Spotify.',
  ],
  refused: ['SPOTIFY_REFUSED', 'Spotify a refusé cette demande.'],
  missingScope: [
    'SPOTIFY_REFUSED',
    'Spotify demande un nouvel accord pour cela. Un parent doit reconnecter Spotify.',
  ],
  unknownLink: [
    'INVALID_INPUT',
    'Ce lien ne mène à aucun titre, album, artiste, podcast ou playlist. Ouvrez-le dans un navigateur, puis collez ici l’adresse de la page.',
  ],
  audiobookClosed: [
    'SPOTIFY_REFUSED',
    'Spotify ne laisse pas écouter ce livre audio ici\u00a0: il n’est pas compris dans cet abonnement, ou pas ouvert aux autres applications.',
  ],
  notFound: ['NOT_FOUND', 'Ce contenu n’existe plus sur Spotify.'],
  foreignPlaylist: [
    'SPOTIFY_REFUSED',
    'Spotify ne laisse pas lire les playlists des autres. Dans Spotify, copiez ses titres dans une playlist à vous.',
  ],

  unknownClient: [
    'INVALID_INPUT',
    'Spotify ne connaît pas ce Client ID. Copiez-le de nouveau (le Client ID, pas le Client secret).',
  ],
  wrongRedirect: [
    'SPOTIFY_REFUSED',
    "Erreur lors de l'échange des tokens\u00a0: vérifiez que l’adresse de redirection est enregistrée telle quelle dans votre application Spotify.",
  ],
  portTaken: [
    'SPOTIFY_REFUSED',
    'Erreur lors de la connexion à Spotify\u00a0: un autre programme occupe l’adresse de redirection. Fermez-le, puis réessayez.',
  ],
  consentRefused: ['CANCELLED', "Connexion annulée par l'utilisateur"],
  consentFailed: ['SPOTIFY_REFUSED', 'Erreur lors de la connexion à Spotify'],
  consentTimedOut: [
    'SPOTIFY_REFUSED',
    'Erreur lors de la connexion à Spotify\u00a0: le navigateur n’a pas répondu. Vérifiez le Client ID et l’adresse de redirection, puis réessayez.',
  ],
  missingCode: ['SPOTIFY_REFUSED', "Code d'autorisation manquant"],
  missingState: ['SPOTIFY_REFUSED', 'Paramètre state manquant'],
  wrongState: ['SPOTIFY_REFUSED', 'Paramètres de callback invalides'],
  exchangeFailed: ['SPOTIFY_REFUSED', "Erreur lors de l'échange des tokens"],
  missingTokens: ['SPOTIFY_REFUSED', "Erreur lors de l'échange des tokens (Missing tokens)"],

  inUse: ['SPOTIFY_IN_USE', 'Spotify est utilisé ailleurs'],
  twinRefused: ['CONTENT_BLOCKED', 'Contenu explicite indisponible'],
  playbackFailed: ['PLAYBACK_FAILED', "Une erreur s'est produite lors de la lecture."],
  noSound: ['PLAYBACK_FAILED', 'Spotify a accepté ce titre, mais aucun son n’est venu.'],
  cutShort: ['PLAYBACK_FAILED', 'Spotify a coupé ce titre après quelques secondes.'],
  staysSilent: [
    'SPOTIFY_REFUSED',
    'Spotify accepte les titres, mais aucun son ne vient. Réessayez plus tard, ou lancez le test du son.',
  ],
  licenceRefused: [
    'SPOTIFY_REFUSED',
    'La musique s’arrête après quelques secondes. Si internet marche, Spotify refuse sans doute les contenus protégés (Widevine) à ce navigateur\u00a0: mettez Google Chrome ou Microsoft Edge à jour, ou choisissez un appareil Spotify Connect.',
  ],
  volumeRefused: [
    'SPOTIFY_REFUSED',
    'Cet appareil ne laisse pas régler son volume, donc le volume maximal des enfants ne peut pas y être tenu. Réglez le son sur l’appareil lui-même, et choisissez une autre sortie pour les enfants.',
  ],
  deviceSilent: [
    'SPOTIFY_REFUSED',
    'L’appareil accepte la lecture, mais reste muet. Jouez-y un titre depuis l’application Spotify puis réessayez, ou choisissez une autre sortie.',
  ],
  deviceUnfit: [
    'SPOTIFY_REFUSED',
    'Cet appareil ne convient pas pour un enfant\u00a0: il reste muet quand on lui donne un seul titre, et un album entier y ferait entendre des titres non vérifiés. Choisissez cet ordinateur ou une enceinte.',
  ],
  devicePlayFailed: [
    'PLAYBACK_FAILED',
    "Impossible de lire le titre. Assurez-vous qu'un appareil Spotify est actif.",
  ],
  deviceNotFound: ['device_not_found', "Aucun appareil Spotify n'a été trouvé, réessayez"],
  activationFailed: ['device_activation_failed', NO_DEVICE],
  retryFailed: ['DEVICE_ACTIVATION_FAILED_RETRY', NO_DEVICE],
  readyTimedOut: [
    'device_id_timeout',
    'Le lecteur Spotify ne répond pas. Vérifiez la connexion internet et réessayez.',
  ],
  sdkNotLoaded: [
    'NETWORK',
    'Le lecteur Spotify n’a pas pu être chargé. Vérifiez votre connexion internet et réessayez.',
  ],
  noBrowser: [
    'device_id_unavailable',
    'Pour jouer Spotify, Microsoft Edge ou Google Chrome doit être installé sur cet ordinateur.',
  ],
  browserFailed: ['device_activation_failed', 'Le navigateur qui joue Spotify n’a pas pu démarrer.'],
  noWidevine: [
    'device_id_unavailable',
    'Le navigateur de cet ordinateur ne lit pas les contenus protégés (Widevine). Installez Google Chrome ou Microsoft Edge, ou choisissez un appareil Spotify Connect.',
  ],

  notHeardYet: [
    'CONFLICT',
    `Lancez le test du son, et écoutez la musique ${GOOD_PLAY_MS / SECOND}\u00a0secondes avant de répondre.`,
  ],
  unheard: ['PLAYBACK_FAILED', 'Spotify dit que la musique joue, mais vous ne l’entendez pas.'],
} as const satisfies Record<string, [ErrorCode, string]>;

export type Cause = keyof typeof FAILURES;

/** Any other failure would meet the next Spotify item too. */
const REACHES: Partial<Record<ErrorCode, Reach>> = {
  NOT_FOUND: 'item',
  PLAYBACK_FAILED: 'item',
  CONTENT_BLOCKED: 'item',
  SPOTIFY_IN_USE: 'moment',
};

export class SpotifyError extends AppError {
  readonly why: Cause;

  constructor(why: Cause) {
    const [code, message] = FAILURES[why];
    super(code, message, {
      field: why === 'unknownClient' ? 'clientId' : undefined,
      concerns: REACHES[code] ?? 'source',
    });
    this.why = why;
  }
}

export function isBecause(error: unknown, ...causes: Cause[]): boolean {
  return error instanceof SpotifyError && causes.includes(error.why);
}

const isCause = (name: string): name is Cause => name in FAILURES;

/** For a failure that has come back as a code and a message. */
export function causeOf({ code, message }: Failure): Cause | undefined {
  return Object.keys(FAILURES)
    .filter(isCause)
    .find((cause) => FAILURES[cause][0] === code && FAILURES[cause][1] === message);
}
