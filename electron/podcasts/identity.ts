import type { Marks } from './feed/listing.ts';
import { digestOf } from './uris.ts';

/** From the surest. A guid is meant to last, but publishers change, repeat and omit them. */
const SIGNS: ((marks: Marks) => string | null)[] = [
  ({ audioMark, nameMark }) => audioMark + nameMark,
  ({ guidMark, nameMark }) => guidMark && guidMark + nameMark,
  ({ guidMark }) => guidMark,
  ({ audioMark }) => audioMark,
  ({ nameMark }) => nameMark,
];

/** Gives each episode of a feed the id that it had before, or a new one. A sign that several share proves nothing. */
export function identify<T extends Marks>(
  listed: T[],
  known: (Marks & { id: string })[],
): (T & { id: string })[] {
  const ids = new Map<T, string>();
  const claimed = new Set<string>();
  for (const signOf of SIGNS) {
    if (ids.size === Math.min(listed.length, known.length)) break;
    const before = Map.groupBy(known, signOf);
    for (const [sign, [episode, rival]] of Map.groupBy(listed, signOf)) {
      const [match, other] = (sign !== null && before.get(sign)) || [];
      if (!episode || !match || rival || other || ids.has(episode) || claimed.has(match.id)) continue;
      ids.set(episode, match.id);
      claimed.add(match.id);
    }
  }

  const taken = new Set(known.map(({ id }) => id));
  return listed.map((episode) => {
    let id = ids.get(episode);
    if (id === undefined) {
      id = episode.guidMark ?? episode.audioMark;
      while (taken.has(id)) id = digestOf(id + episode.audioMark + episode.nameMark);
      taken.add(id);
    }
    return { ...episode, id };
  });
}
