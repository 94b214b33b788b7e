import { toCardinal, toOrdinal } from 'n2words/fr-FR';
import { fold } from '#shared/text.ts';
import { soundsOf } from './sounds.ts';

/** A word of a name, ready to be compared with what was typed. */
export interface Word {
  /** As `wordsOf` gives it. */
  text: string;
  /** With its numbers written out. */
  letters: string;
  sounds: string[];
  hasNumber: boolean;
}

const NUMBER = /(?<!\d)(\d{1,6})(?!\d)((?:er|ere|e|eme)$)?/g;

/** The words of a search or a name. Only letters and digits are left, so none can mean anything to a query. */
export function wordsOf(text: string): string[] {
  return fold(text).split(' ').filter(Boolean);
}

/** « 101 » gives « cent un », « 2e » gives « deuxieme », and the end of « 20 000 » gives « mille ». */
export function writtenOut(word: string): string[] {
  if (!/\d/.test(word)) return [word];
  return wordsOf(
    word.replace(NUMBER, (_, digits: string, rank?: string) => {
      const number = digits === '000' ? 1000 : Number(digits);
      return ` ${rank && number > 0 ? toOrdinal(number) : toCardinal(number)} `;
    }),
  );
}

export function wordOf(text: string): Word {
  const parts = writtenOut(text);
  const letters = parts.join('');
  const sounds = soundsOf(letters);
  // Each part of a number has its own silent ending.
  if (parts.length > 1) sounds.push(parts.map((part) => soundsOf(part).at(-1)).join(''));
  return { text, letters, sounds, hasNumber: /\d/.test(text) };
}

/** One letter is wrong, missing or too many, or two have changed places. */
export function areOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  let [restOfA, restOfB] = [a.length - start, b.length - start];
  while (restOfA > 0 && restOfB > 0 && a[start + restOfA - 1] === b[start + restOfB - 1]) {
    restOfA -= 1;
    restOfB -= 1;
  }
  if (restOfA === 2 && restOfB === 2) return a[start] === b[start + 1] && a[start + 1] === b[start];
  return restOfA <= 1 && restOfB <= 1;
}
