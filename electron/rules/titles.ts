import { fold } from '#shared/text.ts';

/** What stands between an artist and a title, or a title and its subtitle. */
export const DASH = /\s+[-~]+\s+|\s*[–—|｜]\s*/;
const BRACKETS = /[([{]([^)\]}]*)[)\]}]?/g;
/** "03 - ", "03. ", "1-03 ", but not the number of "3 petits cochons". */
const TRACK_NUMBER = /^(?:\d{1,2}-)?(?:(\d{1,3})\s*[-._)]\s*|(0\d{1,2})\s+)(?=\S)/;

// The patterns below read folded text.
const NUMBERS = 'un une deux trois quatre cinq six sept huit neuf dix one two three four five'.split(' ');
const PART_WORD =
  'episode|epis|ep|chapitre|chapter|chap|ch|partie|part|pt|tome|volume|vol|livre|saison|acte|act|scene|mouvement|piste|track|face|numero|n';
const NUMBERED_PART = new RegExp(
  `\\b(?:(?:${PART_WORD}|no) ?0*(\\d+)|(?:${PART_WORD}) ([ivx]+|${NUMBERS.join('|')})|0*(\\d+) ?(?:e|er|re|ere|eme) (?:${PART_WORD})|(s\\d+ ?e\\d+))\\b`,
  'g',
);
/** A whole qualifier, such as "(2)", "(1/3)", "(suite et fin)" or "(deuxième partie)". */
const OTHER_PART = new RegExp(
  `^(?:\\d{1,3}(?: (?:sur )?\\d{1,3})?|[ivx]+|(?:la )?(?:suite|fin|suite et fin)|\\w+ (?:${PART_WORD}))$`,
);
const EDITION =
  /\b(?:live|en public|en concert|remaster\w*|version|edit|edition|mix|remix\w*|acousti\w+|unplugged|instrumental\w*|karaoke|mono|stereo|demo|bonus|single|radio|feat|ft|featuring|explicite?|clean|officiel\w*|official|clip|video|audio|paroles|lyrics|rediff\w*|copie|copy|hd|hq)\b|^(?:with|avec|from|extrait) |^(?:19|20)\d\d$/;

/** A title, taken apart. Each field is folded, and what only names an edition is left out. */
export interface Title {
  name: string;
  /** Which episode, chapter or part it is, or empty. */
  part: string;
  subtitle: string;
  /** The number in front of a file's name. */
  trackNumber: number | null;
}

export function withoutTrackNumber(text: string): string {
  return text.replace(TRACK_NUMBER, '');
}

/** Whether a piece of a title does nothing but number a part or name an edition. "Video Games" may be a song. */
export function isOnlyQualifier(piece: string): boolean {
  const words = fold(piece.replace(BRACKETS, ' ')).replace(NUMBERED_PART, '').split(' ').filter(Boolean);
  const worded = words.filter((word) => !/^\d+$/.test(word));
  return words.length === 0 || (worded.length > 0 && worded.every((word) => EDITION.test(word)));
}

export function readTitle(text: string): Title {
  const [, dashed, padded] = TRACK_NUMBER.exec(text) ?? [];
  const title = withoutTrackNumber(text);
  const pieces = [
    ...title.replace(BRACKETS, ' ').split(DASH),
    ...Array.from(title.matchAll(BRACKETS), ([, inside = '']) => inside),
  ].map(fold);
  const parts = pieces.flatMap((piece) =>
    Array.from(piece.matchAll(NUMBERED_PART), ([, ...numbers]) => numbers.find(Boolean) ?? ''),
  );
  const [name = '', ...qualifiers] = pieces
    .map((piece) => piece.replace(NUMBERED_PART, '').replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const otherParts = qualifiers.filter((piece) => OTHER_PART.test(piece));
  return {
    name: name || (parts.length > 0 ? '' : text.trim()),
    part: [...parts, ...otherParts].join(' '),
    subtitle: qualifiers.filter((piece) => !OTHER_PART.test(piece) && !EDITION.test(piece)).join(' '),
    trackNumber: (dashed ?? padded) ? Number(dashed ?? padded) : null,
  };
}

/** A title as a whole, then what follows each of its dashes: "Artiste - Titre" is also "Titre". */
export function readingsOf(text: string): Title[] {
  const pieces = withoutTrackNumber(text).split(DASH);
  const tails = pieces.slice(1).map((_, at) => readTitle(pieces.slice(at + 1).join(' - ')));
  return [readTitle(text), ...tails.filter(({ name }) => name !== '')];
}

/**
 * Whether two titles of one name are editions of one recording. A song's subtitle is often left out, whereas a story's
 * subtitle, or its number, is all that tells it from the next.
 */
export function areEditions(a: Title, b: Title, kind: 'track' | 'episode'): boolean {
  if (a.part !== b.part) return false;
  if (kind === 'track') return a.subtitle === b.subtitle || a.subtitle === '' || b.subtitle === '';
  return a.subtitle === b.subtitle && (a.trackNumber ?? b.trackNumber) === (b.trackNumber ?? a.trackNumber);
}
