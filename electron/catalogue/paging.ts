import type { Page } from './source.ts';

/** Reads no further than it needs to tell whether another page follows. */
export async function pageOf<T>(
  all: Iterable<T> | AsyncIterable<T>,
  page: number,
  size: number,
  accept: (entry: T) => boolean = () => true,
): Promise<Page<T>> {
  const entries: T[] = [];
  let skipped = 0;
  for await (const entry of all) {
    if (!accept(entry)) continue;
    if (entries.length === size) return { entries, more: true };
    if (skipped < page * size) skipped += 1;
    else entries.push(entry);
  }
  return { entries, more: false };
}
