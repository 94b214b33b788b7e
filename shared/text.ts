/** The form in which names are compared: no case, no accents, and single spaces for all punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replaceAll('ø', 'o')
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A stable 32-bit FNV-1a hash, for choices that must come out the same every time. */
export function stableHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** "1 titre", "12 titres". French keeps the singular for zero. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('fr-FR')}\u00a0${count > 1 ? plural : singular}`;
}

export function quoted(text: string): string {
  return `«\u00a0${text}\u00a0»`;
}

/** "de Léa", "d’Inès". Usage is divided before an H or a Y, where "de" is never wrong. */
export function ofName(name: string): string {
  return /^[aeiou]/.test(fold(name)) ? `d’${name}` : `de ${name}`;
}

const MOST_NAMED = 5;

/** "A, B et C", or the first of a long list followed by "et 12 autres". */
export function firstFew(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  const shown = rest > 1 ? [...names.slice(0, MOST_NAMED), counted(rest, 'autre')] : names;
  return new Intl.ListFormat('fr').format(shown);
}
