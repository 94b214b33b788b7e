import { counted, firstFew, quoted } from '#shared/text.ts';
import type { Mark, Passage, Verdict } from '#shared/verdicts.ts';
import { refusalText } from './labels.ts';

export const MARK_COLOURS: Record<Mark['state'], string> = {
  allowed: 'leaf',
  partly: 'blue',
  refused: 'orange',
};

const PASSAGE_KINDS: Record<Exclude<Passage['kind'], 'level'>, string> = {
  track: 'le titre',
  episode: 'l’épisode',
  album: 'l’album',
  artist: 'l’artiste',
  playlist: 'la playlist',
  show: 'l’émission',
  folder: 'le dossier',
};

export function verdictText({ state, refusal, heard, notNow }: Verdict): string {
  if (!refusal) return notNow ? 'Autorisé, mais pas en ce moment' : "Peut l'écouter";
  if (state === 'refused') return refusalText(refusal);
  const share = heard ? `${counted(heard.allowed, 'titre')} sur ${heard.total}` : 'En partie';
  return `${share} · ${refusalText(refusal)}`;
}

/** "le dossier « Contes » et la playlist « Soir »". */
export function passagesText(through: Passage[]): string {
  return firstFew([
    ...new Set(
      through.map((passage) =>
        passage.kind === 'level'
          ? 'son niveau de filtrage'
          : `${PASSAGE_KINDS[passage.kind]} ${quoted(passage.title)}`,
      ),
    ),
  ]);
}

export function sensitiveText(sensitive: Verdict['sensitive']): string {
  return firstFew(sensitive.map(({ title, refusal }) => `${quoted(title)} (${refusalText(refusal)})`));
}

export function sensitiveTitle(name: string, { length }: Verdict['sensitive']): string {
  return `${name} peut écouter ${counted(length, 'titre sensible', 'titres sensibles')}`;
}
