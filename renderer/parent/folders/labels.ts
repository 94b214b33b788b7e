import type {
  BadFileReason,
  FolderSettings,
  FolderView,
  PlaylistFileProblem,
} from '#shared/contract/library.ts';
import { PLAYLIST_LIMITS } from '#shared/playlists.ts';
import { counted, quoted } from '#shared/text.ts';

export interface Choice<T extends string> {
  value: T;
  label: string;
  hint: string;
}

export const KIND_CHOICES: Choice<FolderSettings['kind']>[] = [
  { value: 'music', label: 'Musique', hint: 'Rangée par albums et par artistes.' },
  {
    value: 'stories',
    label: 'Histoires',
    hint: "Lues dans l'ordre des chapitres, et reprises là où l'enfant s'est arrêté.",
  },
];

export const AUDIENCE_CHOICES: Choice<FolderSettings['audience']>[] = [
  {
    value: 'children',
    label: 'Pour les enfants',
    hint: "Selon les règles de chacun. Au niveau strict, il vous reste à l'approuver pour l'enfant.",
  },
  {
    value: 'parents',
    label: 'Parents seulement',
    hint: 'Aucun enfant ne le voit, ses sous-dossiers non plus.',
  },
];

export const BAD_FILE_REASONS: Record<BadFileReason, string> = {
  empty: 'Le fichier est vide',
  notAudio: "Ce n'est pas un fichier audio, ou il est endommagé",
  truncated: 'Le fichier est incomplet',
  unsupported: "Ce format n'est pas pris en charge",
  protected: 'Ce fichier est protégé contre la copie (DRM)',
  noSound: 'Ce fichier ne contient pas de son',
  tooLong: 'Trop long pour ce format\u00a0: découpez-le, ou convertissez-le en MP3',
  oversizedTags: 'Ses étiquettes ou ses images sont trop volumineuses',
  unreadable: "La lecture a échoué, ou l'accès est refusé",
  misnamed:
    'Il contient du son, mais son nom ne finit pas par son extension (.mp3, .m4a…)\u00a0: renommez-le',
  hidden: 'Son nom commence par un point, ce qui le cache\u00a0: retirez ce point',
  brokenLink: 'Ce lien ne mène nulle part',
  outsideLink: 'Ce lien mène hors de vos dossiers\u00a0: ajoutez sa destination',
};

export const PLAYLIST_FILE_LABELS: Record<PlaylistFileProblem, string> = {
  empty: 'Ce fichier ne nomme aucun titre.',
  nothingFound: "Aucun de ses titres n'est dans vos dossiers. Ajoutez le dossier qui les contient.",
  online: 'Ce fichier donne des adresses internet, comme une radio. Seuls vos fichiers peuvent être repris.',
  tooLong: `Ce fichier est trop long\u00a0: une playlist contient au plus ${counted(PLAYLIST_LIMITS.items, 'titre')}.`,
  unreadable: "La lecture a échoué, ou l'accès est refusé.",
};

export function removalWarning({ audience, surroundedBy: [outer] }: FolderView): string {
  const effect = !outer
    ? 'Aucun fichier ne sera supprimé de votre ordinateur.'
    : audience === 'parents'
      ? `Attention\u00a0: il se trouve dans ${quoted(outer)}, et ses fichiers deviendront donc accessibles aux enfants.`
      : `Ses fichiers resteront accessibles, car il se trouve dans ${quoted(outer)}.`;
  return `Ce dossier sera retiré de la bibliothèque. ${effect}`;
}
