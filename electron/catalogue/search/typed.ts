import { soundsOf } from './sounds.ts';
import { areOneSlipApart, type Word, writtenOut } from './words.ts';

/** What each liberty adds to a match's distance. A slip outweighs all that a search can hold of the others. */
export const COST = { spelt: 0, bySound: 1, unfinished: 1, leftOut: 2, slip: 100 } as const;

/** Words that a child adds, or mistakes for one another. « et » also stands for the & that folding drops. */
export const SMALL_WORDS = new Set('et and the le la les l un une de du des d'.split(' '));

const LONGEST_WORD = 40;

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
}

/** Some of the typed letters. A number is never guessed at, so a stretch that touches one has no sounds. */
interface Stretch {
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
      stretches.push({ start, end, letters, sounds: inNumber ? [] : soundsOf(letters) });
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
  // Only what starts or ends where a typed word does is guessed at: shorter scraps are near to anything.
  const guessable = stretches.filter(
    (stretch) =>
      stretch.sounds.length > 0 &&
      (isWhole(stretch) || gaps.has(stretch.end) || (gaps.has(stretch.start) && stretch.letters.length >= 5)),
  );
  // One slip leaves the first letter or the last as it was.
  const startingWith = groupBy(guessable, ({ letters, sounds }) =>
    [letters, ...sounds].map((form) => form.charAt(0)),
  );
  const endingWith = groupBy(guessable, ({ letters }) => [letters.slice(-1)]);
  const shortestSlipped = words.length > 1 ? 3 : 4;

  function hasSlip(stretch: Stretch, word: Word): boolean {
    const { letters, sounds } = stretch;
    if (letters.length < (isWhole(stretch) ? shortestSlipped - 1 : 5)) return false;
    if (areOneSlipApart(letters, word.letters))
      return Math.max(letters.length, word.letters.length) >= shortestSlipped;
    return sounds.some(
      (sound) => sound.length >= 5 && word.sounds.some((other) => areOneSlipApart(sound, other)),
    );
  }

  function guess(stretch: Stretch, word: Word): Reading | undefined {
    const { start, end, letters, sounds } = stretch;
    const mayGoOn = gaps.has(end) && (gaps.has(start) || letters.length >= 2);
    if (mayGoOn && word.letters.startsWith(letters))
      return { start, end, cost: COST.unfinished, prefix: letters };
    const [sound = ''] = sounds;
    if (mayGoOn && sound.length >= 4 && word.sounds.some((other) => other.startsWith(sound)))
      return { start, end, cost: COST.unfinished + COST.bySound };
    return hasSlip(stretch, word) ? { start, end, cost: COST.slip } : undefined;
  }

  function readingsOf(word: Word): Reading[] {
    const readings: Reading[] = [];
    for (const { start, end } of spelt(word.letters)) readings.push({ start, end, cost: COST.spelt });
    for (const sound of word.sounds)
      for (const { start, end } of heard(sound)) readings.push({ start, end, cost: COST.bySound });
    if (word.hasNumber) return readings;

    const [letter, sound] = [word.letters.charAt(0), word.sounds[0]?.charAt(0) ?? ''];
    for (const stretch of sound === letter ? startingWith(letter) : [letter, sound].flatMap(startingWith)) {
      const reading = guess(stretch, word);
      if (reading) readings.push(reading);
    }
    for (const stretch of endingWith(word.letters.slice(-1)))
      if (hasSlip(stretch, word)) readings.push({ start: stretch.start, end: stretch.end, cost: COST.slip });
    return readings;
  }

  return {
    length: text.length,
    gaps,
    spare: spare.map(({ start, end }) => ({ start, end, cost: COST.leftOut })),
    limit: COST.slip * (2 + Math.floor(text.length / 9)),
    readingsOf,
  };
}
