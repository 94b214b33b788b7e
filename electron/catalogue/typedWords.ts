import { fold } from '#shared/text.ts';

/** The words of a search. Only letters and digits are left, so none can mean anything to a query. */
export function wordsOf(text: string): string[] {
  return fold(text).split(' ').filter(Boolean);
}

/** Whether each of the words starts a word of `name`. */
export function answersTo(name: string, words: string[]): boolean {
  const known = ` ${fold(name)}`;
  return words.length > 0 && words.every((word) => known.includes(` ${word}`));
}
