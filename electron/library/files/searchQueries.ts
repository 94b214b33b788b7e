import type { Lexicon } from '../../catalogue/search/lexicon.ts';
import { COST, type Reading, type Typed } from '../../catalogue/search/typed.ts';
import type { Word } from '../../catalogue/search/words.ts';

/** Beyond this, a further condition costs more than judging the files that it would rule out. */
const MOST_CONDITIONS = 4;

/** The full-text columns that hold a thing's own name, and all those in which it is looked for. */
export interface Columns {
  name: string;
  anywhere: string;
}

/** Finds at least all the matches that cost less than `limit`, and others that the matcher must turn down. */
export interface Net {
  query: string;
  limit: number;
}

/** Full-text queries for the words as they are spelt, best first. Ranking every match would cost more than the whole search. */
export function exactQueries(words: string[], { name, anywhere }: Columns): string[] {
  const phrase = `"${words.join(' ')}"`;
  const each = `(${words.map((word) => `"${word}"*`).join(' ')})`;
  return [
    ...new Set([
      `{${name}}: ^${phrase}`,
      `{${name}}: ^${phrase}*`,
      `{${name}}: ${each}`,
      `{${anywhere}}: ${each}`,
    ]),
  ];
}

/** Letters that any of some full-text terms may stand for. Spare letters have no term. */
interface Step extends Reading {
  terms: Set<string>;
}

function stepsOf(typed: Typed, vocabulary: Iterable<Word>): Step[] {
  const steps = new Map<number, Step>();
  for (const word of vocabulary) {
    for (const reading of typed.readingsOf(word)) {
      const { start, end, cost, prefix } = reading;
      const key = (cost * (typed.length + 1) + start) * (typed.length + 1) + end;
      const step = steps.get(key) ?? { ...reading, terms: new Set() };
      steps.set(key, step);
      step.terms.add(prefix ? `"${prefix}"*` : `"${word.text}"`);
    }
  }
  return [...steps.values(), ...typed.spare.map((spare) => ({ ...spare, terms: new Set<string>() }))];
}

/** The steps that lie on some way from the first letter to the last, which costs less than `limit`. */
function usable(steps: Step[], length: number, limit: number): Step[] {
  const before = Array.from({ length: length + 1 }, (_, at) => (at === 0 ? 0 : Infinity));
  const after = before.toReversed();
  const at = (costs: number[], place: number): number => costs[place] ?? Infinity;
  for (const { start, end, cost } of steps.toSorted((a, b) => a.start - b.start))
    before[end] = Math.min(at(before, end), at(before, start) + cost);
  for (const { start, end, cost } of steps.toSorted((a, b) => b.end - a.end))
    after[start] = Math.min(at(after, start), at(after, end) + cost);
  return steps.filter(({ start, end, cost }) => at(before, start) + cost + at(after, end) < limit);
}

/** A match holds, for each typed letter that is not spare, one of the words that may stand for it. */
function conditionsOf(steps: Step[], length: number): string[] {
  const all = Array.from({ length }, (_, at) => steps.filter(({ start, end }) => start <= at && at < end))
    .filter((over) => over.length > 0 && over.every(({ terms }) => terms.size > 0))
    .map((over) => new Set(over.flatMap(({ terms }) => [...terms])))
    .sort((a, b) => a.size - b.size);
  const shortestIn = (terms: Set<string>): number =>
    Math.min(...Array.from(terms, (term) => term.lastIndexOf('"')));
  return (
    all
      .filter((terms, place) => !all.slice(0, place).some((narrower) => narrower.isSubsetOf(terms)))
      // Short words are common ones, and rule out little.
      .sort((a, b) => shortestIn(b) - shortestIn(a))
      .slice(0, MOST_CONDITIONS)
      .map((terms) => `(${[...terms].join(' OR ')})`)
  );
}

/** Full-text queries for what the typed letters may mean, given the words that exist: without a slip, then with. */
export function* forgivingNets(typed: Typed, lexicon: Lexicon, { anywhere }: Columns): Generator<Net> {
  function netsOf(words: Set<Word>, limit: number): Net[] {
    const conditions = conditionsOf(usable(stepsOf(typed, words), typed.length, limit), typed.length);
    return conditions.length > 0 ? [{ query: `{${anywhere}}: (${conditions.join(' AND ')})`, limit }] : [];
  }
  const near = lexicon.near(typed);
  yield* netsOf(near, COST.slip);
  yield* netsOf(near.union(lexicon.slipped(typed)), typed.limit);
}
