import { fold } from '#shared/text.ts';

/** Most names hold none of these, and need no closer reading. */
const HINT = /explicit|censor|censur|dirty|advisory|🅴|\[E\]/iu;
const SIGN = /🅴|\[E\]/u;
/** What a name sets apart: in brackets, or last, after a dash, an underscore or a dot. */
const SET_APART = /[([{]([^)\]}]*)|[-–—|_.:,]\s*([^-–—|_.:,([{]+)$/g;

// These read folded text.
const DENIAL =
  /\b(?:non|not|no|pas|sans|without|peu)(?: (?:de|d|une|version|paroles?|contenus?|langage))* (?:explicit|dirty)\w*|\bexplicit\w*(?: \w+)? (?:removed|free|retir\w+|supprim\w+|censur\w+)|\bclean (?:of |version of (?:the )?)?explicit\w*/g;
const PHRASE =
  /\b(?:(?:version|paroles?|contenus?|langage) explicites?|explicit (?:version|lyrics|content|language)|parental advisory|version non censuree)\b/;
const MARK = /\b(?:explicit(?:es?)?|uncensored|non censuree?)\b|^dirty(?: version| edit)?$/;

const affirmed = (text: string): string => fold(text).replace(DENIAL, '');

/** Whether a title, or the name of an album or a file, carries the explicit mark. "Une consigne explicite" does not. */
export function isNamedExplicit(name: string): boolean {
  if (!HINT.test(name)) return false;
  // In "non-explicit" and "non_explicite", nothing is set apart.
  const joined = name.replace(/(?<!\p{L})(no[nt])[-_](?=\p{L})/giu, '$1 ');
  const setApart = Array.from(joined.matchAll(SET_APART), ([, bracketed, last]) => bracketed ?? last ?? '');
  return (
    SIGN.test(name) ||
    name.split(/[()[\]{}]/).some((piece) => PHRASE.test(affirmed(piece))) ||
    setApart.some((piece) => MARK.test(affirmed(piece)))
  );
}
