import { fold } from '#shared/text.ts';

/** Every run of consecutive parts, up to that length, joined. */
export function runsOf(parts: string[], longest: number, joiner: string): string[] {
  return parts.flatMap((_, start) =>
    parts
      .slice(start, start + longest)
      .map((__, extra) => parts.slice(start, start + extra + 1).join(joiner)),
  );
}

/** Finds the first of these words or phrases that a text holds as whole words. */
export function phraseFinder(phrases: string[]): (text: string) => string | undefined {
  const byKey = new Map(phrases.map((phrase) => [fold(phrase), phrase]));
  byKey.delete('');
  const longest = Math.max(0, ...byKey.keys().map((key) => key.split(' ').length));
  return (text) => byKey.get(runsOf(fold(text).split(' '), longest, ' ').find((run) => byKey.has(run)) ?? '');
}
