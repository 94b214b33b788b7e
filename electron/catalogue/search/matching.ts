import { type Entry, isItem } from '#shared/music.ts';
import { rememberedUpTo } from '../../platform/remembered.ts';
import type { SearchQuery } from '../source.ts';
import { type Reading, readTyped, SMALL_WORDS, type Typed } from './typed.ts';
import { wordOf, wordsOf, writtenOut } from './words.ts';

/** No child types more. A longer search is only matched as it is spelt. */
const MOST_LETTERS_FORGIVEN = 60;
const WORDS_REMEMBERED = 20_000;
const NAMES_REMEMBERED = 2000;

/** The distances of the matches in which each typed word starts a word. Any other is `forgiven` or more. */
export const DISTANCE = {
  same: 0,
  opening: 1,
  unfinished: 2,
  inTitle: 3,
  elsewhere: 4,
  forgiven: 5,
} as const;

export type Search = Pick<SearchQuery, 'text' | 'forgiving'>;

export interface Matcher {
  words: string[];
  /** Null when nothing is forgiven. */
  typed: () => Typed | null;
  /** How far a thing with these names, its title first, is from what was typed. Infinite when it is no match. */
  distanceTo: (names: string[]) => number;
}

const knownWord = rememberedUpTo(WORDS_REMEMBERED, wordOf);
const wordsOfName = rememberedUpTo(NAMES_REMEMBERED, wordsOf);

function exactDistance(typed: string[], title: string[], all: string[]): number {
  const startsOneOf = (words: string[]): boolean =>
    typed.every((start) => words.some((word) => word.startsWith(start)));
  if (!startsOneOf(all)) return Infinity;
  const [phrase, name] = [typed.join(' '), title.join(' ')];
  if (name === phrase) return DISTANCE.same;
  if (name.startsWith(phrase)) return name[phrase.length] === ' ' ? DISTANCE.opening : DISTANCE.unfinished;
  return startsOneOf(title) ? DISTANCE.inTitle : DISTANCE.elsewhere;
}

/** The cheapest way to read all the typed letters as some of these words. Those run together must be neighbours. */
function cheapest(typed: Typed, words: string[], readingsOf: (word: string) => Reading[]): number {
  const readings = words.flatMap((word, place) => readingsOf(word).map((reading) => ({ ...reading, place })));
  const from = Map.groupBy(readings, ({ start }) => start);
  const costs = new Map<number, number>();

  function costFrom(at: number, last: number): number {
    if (at === typed.length) return 0;
    const isFree = typed.gaps.has(at);
    const key = at + (isFree ? 0 : (last + 1) * typed.length);
    const follows = (place: number): boolean =>
      place === last + 1 || (place === last + 2 && SMALL_WORDS.has(words[last + 1] ?? ''));
    let least = costs.get(key);
    if (least !== undefined) return least;
    least = Infinity;
    for (const { end, cost, place } of from.get(at) ?? [])
      if (isFree || follows(place)) least = Math.min(least, cost + costFrom(end, place));
    for (const { start, end, cost } of typed.spare)
      if (start === at) least = Math.min(least, cost + costFrom(end, last));
    costs.set(key, least);
    return least;
  }
  return costFrom(0, -1);
}

/** The one judge of what answers to a search, for every source that is searched on this computer. */
export function matcherFor({ text, forgiving = false }: Search): Matcher {
  const words = wordsOf(text);
  const forgives =
    forgiving && words.length > 0 && words.flatMap(writtenOut).join('').length <= MOST_LETTERS_FORGIVEN;
  let read: Typed | undefined;
  const typed = (): Typed | null => (forgives ? (read ??= readTyped(words)) : null);
  const readings = new Map<string, Reading[]>();

  function readingsOf(word: string): Reading[] {
    const found = readings.get(word) ?? typed()?.readingsOf(knownWord(word)) ?? [];
    readings.set(word, found);
    return found;
  }

  function distanceTo(names: string[]): number {
    if (words.length === 0) return Infinity;
    const [title = [], ...others] = names.map(wordsOfName);
    const all = [...title, ...others.flat()];
    const exact = exactDistance(words, title, all);
    const letters = exact === Infinity && typed();
    if (!letters) return exact;
    const cost = cheapest(letters, all, readingsOf);
    if (cost >= letters.limit) return Infinity;
    // Among equals, a match in the title comes first, and a short title before a long one.
    const tie = cheapest(letters, title, readingsOf) === cost ? 0.5 - 1 / (2 + title.length) : 0.5;
    return DISTANCE.forgiven + cost + tie;
  }

  return { words, typed, distanceTo };
}

export function namesOf(entry: Entry): string[] {
  return [entry.title, ...entry.artists, (isItem(entry) && entry.album) || '', ...entry.genres];
}

/** The things that are nearer than `limit`, nearest first, and otherwise in their order. */
export function nearestFirst<T>(things: T[], distanceOf: (thing: T) => number, limit = Infinity): T[] {
  return things
    .map((thing) => ({ thing, distance: distanceOf(thing) }))
    .filter(({ distance }) => distance < limit)
    .sort((a, b) => a.distance - b.distance)
    .map(({ thing }) => thing);
}

/** The entries that answer to a search, best first. */
export function bestMatches<T extends Entry>(
  search: Search,
  entries: T[],
  namesOfOne: (entry: T) => string[] = namesOf,
): T[] {
  const { distanceTo } = matcherFor(search);
  return nearestFirst(entries, (entry) => distanceTo(namesOfOne(entry)));
}

/** Puts several sources' results in one order, so that no guess of one comes before an exact match of another. */
export function exactFirst<T extends Entry>(search: Search, entries: T[]): T[] {
  const { distanceTo } = matcherFor(search);
  // What answers by a name that only its source knows stays among the exact ones.
  return nearestFirst(entries, (entry) => {
    const distance = distanceTo(namesOf(entry));
    return distance === Infinity ? DISTANCE.elsewhere : distance;
  });
}
