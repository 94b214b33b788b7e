import { soundsOf } from './sounds.ts';
import { areOneSlipApart, type Word, writtenOut } from './words.ts';

/** What each liberty adds to a match's distance. A slip outweighs all that a search can hold of the others. */
export const COST = { spelt: 0, bySound: 1, unfinished: 1, leftOut: 2, slip: 100 } as const;

/** Words that a child adds, or mistakes for one another. « et » also stands for the & that folding drops. */
export const SMALL_WORDS = new Set('et and the le la les l un une de du des d'.split(' '));

const LONGEST_WORD = 40;
/** Anything shorter is near to too many words. A whole typed word may be shorter than the others. */
const SHORTEST = { unfinishedSound: 4, slippedSound: 5, slippedPart: 5 };

/** The typed letters from `start` to just before `end` may stand for a word, at this cost. */
export interface Reading {
  start: number;
  end: number;
  cost: number;
  /** These letters, when it is enough that the word starts with them. */
  prefix?: string;
}

/** A search as one run of letters, since a child's spaces say little of where the words are. */
export interface Typed {
  length: number;
  /** Where a typed word starts or ends. */
  gaps: Set<number>;
  /** The letters that may stand for nothing. */
  spare: Reading[];
  /** A match must cost less than this. */
  limit: number;
  readingsOf: (word: Word) => Reading[];
  /** What a word must be spelt or heard as, start with, or be one slip from, to have a reading. */
  forms: string[];
  unfinished: Stretch[];
  slippery: { letters: string[]; sounds: string[] };
}

/** Some of the typed letters. A number is never guessed at, so a stretch that touches one has no sounds. */
export interface Stretch {
  start: number;
  end: number;
  letters: string;
  sounds: string[];
}

function groupBy(stretches: Stretch[], keysOf: (stretch: Stretch) => string[]): (key: string) => Stretch[] {
  const groups = new Map<string, Stretch[]>();
  const none: Stretch[] = [];
  for (const stretch of stretches)
    for (const key of new Set(keysOf(stretch))) groups.set(key, [...(groups.get(key) ?? none), stretch]);
  return (key) => groups.get(key) ?? none;
}

export function readTyped(typedWords: string[]): Typed {
  let text = '';
  const words = typedWords.map((word) => ({
    word,
    start: text.length,
    end: (text += writtenOut(word).join('')).length,
  }));
  const gaps = new Set([0, ...words.map(({ end }) => end)]);
  const numbers = words.filter(({ word }) => /^\d/.test(word));

  const stretches: Stretch[] = [];
  for (let start = 0; start < text.length; start += 1) {
    for (let end = start + 1; end <= Math.min(text.length, start + LONGEST_WORD); end += 1) {
      const letters = text.slice(start, end);
      const inNumber = numbers.some((number) => number.start < end && start < number.end);
      // A lone sound inside a typed word is seldom a word of its own.
      const mayBeHeard = (sound: string): boolean => sound.length > 1 || gaps.has(start) || gaps.has(end);
      stretches.push({ start, end, letters, sounds: inNumber ? [] : soundsOf(letters).filter(mayBeHeard) });
    }
  }

  const small = words.filter(({ word }) => SMALL_WORDS.has(word));
  const joining = stretches.filter(
    ({ letters, start, end }) => letters === 'et' && !gaps.has(start) && !gaps.has(end),
  );
  const spare = small.length < words.length ? [...small, ...joining] : [];

  const spelt = groupBy(stretches, ({ letters }) => (letters === 'un' ? ['un', 'une'] : [letters]));
  const heard = groupBy(stretches, ({ sounds }) => sounds);
  const isWhole = ({ start, end }: Stretch): boolean => gaps.has(start) && gaps.has(end);
  const guessable = stretches.filter(({ sounds }) => sounds.length > 0);
  const unfinished = guessable.filter(
    ({ start, end, letters }) => gaps.has(end) && (gaps.has(start) || letters.length >= 2),
  );
  const shortestSlipped = words.length > 1 ? 3 : 4;
  // Words that were typed apart may be joined, and those run together parted, but not both and with a slip.
  const isInOneWord = ({ start, end }: Stretch): boolean =>
    words.some(
      (word) => (word.start === start && end < word.end) || (word.start < start && end === word.end),
    );
  const wordsIn = ({ start, end }: Stretch): number =>
    words.filter((word) => start <= word.start && word.end <= end).length;
  const slippery = guessable
    .filter((stretch) =>
      isWhole(stretch)
        ? stretch.letters.length >= shortestSlipped - 1 && wordsIn(stretch) <= 2
        : stretch.letters.length >= SHORTEST.slippedPart && isInOneWord(stretch),
    )
    .map((stretch) => ({
      ...stretch,
      sounds: stretch.sounds.filter(({ length }) => length >= SHORTEST.slippedSound),
    }));

  function hasSlip({ letters, sounds }: Stretch, word: Word): boolean {
    if (areOneSlipApart(letters, word.letters))
      return Math.max(letters.length, word.letters.length) >= shortestSlipped;
    return sounds.some((sound) => word.sounds.some((other) => areOneSlipApart(sound, other)));
  }

  function readingsOf(word: Word): Reading[] {
    const readings: Reading[] = [];
    const add = ({ start, end }: Stretch, cost: number, prefix?: string): unknown =>
      readings.push({ start, end, cost, prefix });
    for (const stretch of spelt(word.letters)) add(stretch, COST.spelt);
    for (const stretch of word.sounds.flatMap(heard)) add(stretch, COST.bySound);
    if (word.hasNumber) return readings;

    for (const stretch of unfinished) {
      const {
        letters,
        sounds: [sound = ''],
      } = stretch;
      if (word.letters.startsWith(letters)) add(stretch, COST.unfinished, letters);
      else if (
        sound.length >= SHORTEST.unfinishedSound &&
        word.sounds.some((other) => other.startsWith(sound))
      )
        add(stretch, COST.unfinished + COST.bySound);
    }
    for (const stretch of slippery) if (hasSlip(stretch, word)) add(stretch, COST.slip);
    return readings;
  }

  return {
    length: text.length,
    gaps,
    spare: spare.map(({ start, end }) => ({ start, end, cost: COST.leftOut })),
    limit: COST.slip * (2 + Math.floor(text.length / 9)),
    readingsOf,
    forms: ['une', ...stretches.flatMap(({ letters, sounds }) => [letters, ...sounds])],
    unfinished,
    slippery: {
      letters: slippery.map(({ letters }) => letters),
      sounds: [...new Set(slippery.flatMap(({ sounds }) => sounds))],
    },
  };
}
