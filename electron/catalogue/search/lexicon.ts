import type { Stretch, Typed } from './typed.ts';
import { type Word, wordOf } from './words.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** Those that `soundsOf` leaves, or adds. */
const SOUNDS = 'abdefgijklmnoprstuvxCEU';
const SHELVED_BY = 3;

/** The words of a large source, filed so that a search has only a few of them to compare. */
export interface Lexicon {
  add: (text: string) => void;
  /** Enough words to give every reading of the typed letters that has no slip. */
  near: (typed: Typed) => Set<Word>;
  /** The words that may be one slip away. */
  slipped: (typed: Typed) => Set<Word>;
}

function slipsOf(text: string, alphabet: string): string[] {
  const slips: string[] = [];
  for (let at = 0; at <= text.length; at += 1) {
    const [head, rest, tail] = [text.slice(0, at), text.slice(at), text.slice(at + 1)];
    slips.push(head + tail, head + tail.charAt(0) + text.charAt(at) + tail.slice(1));
    for (const letter of alphabet) slips.push(head + letter + rest, head + letter + tail);
  }
  return slips;
}

function file(shelves: Map<string, Word[]>, keys: string[], word: Word): void {
  for (const key of new Set(keys)) if (!shelves.get(key)?.push(word)) shelves.set(key, [word]);
}

export function createLexicon(): Lexicon {
  const known = new Set<string>();
  const byForm = new Map<string, Word[]>();
  const byStart = new Map<string, Word[]>();
  const shelfOf = (start: string): Word[] => byStart.get(start.slice(0, SHELVED_BY)) ?? [];
  let longest = 0;

  function written(forms: Iterable<string>, words = new Set<Word>()): Set<Word> {
    for (const form of forms) byForm.get(form)?.forEach((word) => words.add(word));
    return words;
  }

  function goingOnFrom({ letters, sounds: [sound = ''] }: Stretch): Word[] {
    // All the words that start with these letters make the same reading, so one is enough.
    const spelt = shelfOf(letters).find((word) => word.letters.startsWith(letters));
    const heard = shelfOf(sound).filter(
      (word) => sound.length > SHELVED_BY && word.sounds.some((other) => other.startsWith(sound)),
    );
    return spelt ? [spelt, ...heard] : heard;
  }

  return {
    add(text) {
      if (known.has(text)) return;
      known.add(text);
      const word = wordOf(text);
      file(byForm, [word.letters, ...word.sounds], word);
      if (word.hasNumber) return;
      const starts = [text, ...word.sounds].map((form) => form.slice(0, SHELVED_BY));
      file(byStart, [text.slice(0, 1), text.slice(0, 2), ...starts], word);
      longest = Math.max(longest, text.length);
    },
    near: ({ forms, unfinished }) => written(forms, new Set(unfinished.flatMap(goingOnFrom))),
    slipped({ slippery }) {
      const words = new Set<Word>();
      const possible = (forms: string[]): string[] => forms.filter(({ length }) => length <= longest + 1);
      for (const letters of possible(slippery.letters)) written(slipsOf(letters, LETTERS), words);
      for (const sound of possible(slippery.sounds)) written(slipsOf(sound, SOUNDS), words);
      return words;
    },
  };
}
