import type { Item, Uri } from '#shared/music.ts';

/** `items` is in playing order; `original` remembers the order to go back to when shuffling ends. */
export interface Queue {
  items: Item[];
  original: Item[];
  index: number;
}

export const EMPTY_QUEUE: Queue = { items: [], original: [], index: 0 };

export function currentOf(queue: Queue): Item | null {
  return queue.items[queue.index] ?? null;
}

export function queueOf(items: Item[], index: number): Queue {
  return { items, original: items, index };
}

/** The current item comes first, so that all the others are still to come. */
export function shuffled(queue: Queue, random: () => number): Queue {
  const rest = queue.items
    .toSpliced(queue.index, 1)
    .map((item) => ({ item, rank: random() }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
  return { ...queue, items: [...queue.items.slice(queue.index, queue.index + 1), ...rest], index: 0 };
}

export function unshuffled(queue: Queue): Queue {
  const current = currentOf(queue);
  return queueOf(queue.original, current ? queue.original.indexOf(current) : 0);
}

/** One step on or back; null at the end, unless it wraps. */
export function stepped(queue: Queue, step: 1 | -1, wrap: boolean): Queue | null {
  const { length } = queue.items;
  const index = wrap ? (queue.index + step + length) % length : queue.index + step;
  return index >= 0 && index < length ? { ...queue, index } : null;
}

export function movedTo(queue: Queue, uri: Uri): Queue | null {
  const index = queue.items.findIndex((item) => item.uri === uri);
  return index < 0 ? null : { ...queue, index };
}

/** With that item right after the current one, shuffled or not. One that was already queued moves there. */
export function withNext(queue: Queue, item: Item): Queue {
  const current = currentOf(queue);
  if (!current || current.uri === item.uri) return queue;
  const { items, original, index } = keeping(queue, ({ uri }) => uri !== item.uri);
  return {
    items: items.toSpliced(index + 1, 0, item),
    original: original.toSpliced(original.indexOf(current) + 1, 0, item),
    index,
  };
}

/** If the current item goes, the one after it becomes current. */
export function keeping(queue: Queue, keep: (item: Item) => boolean): Queue {
  const kept = new Set(queue.items.filter(keep));
  return {
    items: [...kept],
    original: queue.original.filter((item) => kept.has(item)),
    index: queue.items.slice(0, queue.index).filter((item) => kept.has(item)).length,
  };
}

export const isStory = ({ items }: Queue): boolean => items.every(({ kind }) => kind === 'episode');

/**
 * The queue once its collection holds `fresh`. If the current item has gone, what was to follow becomes current.
 * Each of the `guests` stays behind the item that it followed.
 */
export function refilled(
  queue: Queue,
  fresh: Item[],
  isShuffled: boolean,
  guests: ReadonlySet<Uri> = new Set(),
): Queue {
  const queued = new Map(queue.items.map((item) => [item.uri, item]));
  const original = fresh
    .filter(({ uri }) => !guests.has(uri) || !queued.has(uri))
    .map((item) => queued.get(item.uri) ?? item);
  for (const [at, item] of queue.original.entries()) {
    if (!guests.has(item.uri)) continue;
    const before = queue.original.slice(0, at).findLast((earlier) => original.includes(earlier));
    original.splice(before ? original.indexOf(before) + 1 : 0, 0, item);
  }
  const held = new Set(original);
  const rest = keeping(queue, (item) => held.has(item));
  const added = original.filter(({ uri }) => !queued.has(uri));
  const items = isShuffled ? [...rest.items, ...added] : original;
  const current = currentOf(rest) ?? added[0];
  return { items, original, index: current ? items.indexOf(current) : items.length };
}

const LONGEST_ALBUM = 60;
const UPCOMING = 3;

/** The current track and those around it, while they are one artist's album playing in its order. Otherwise none. */
export function albumAround({ items, original, index }: Queue): Item[] {
  const recordOf = (item?: Item): string | undefined => {
    const album = item?.kind === 'track' && item.within.find((uri) => uri.includes(':album:'));
    return album && item.artists[0] ? `${album} ${item.artists[0]}` : undefined;
  };
  const record = recordOf(items[index]);
  if (!record || items.some((item, at) => item !== original[at])) return [];
  let [first, last] = [index, index];
  while (recordOf(items[first - 1]) === record) first -= 1;
  while (recordOf(items[last + 1]) === record) last += 1;
  // More than an album holds is a heap of files under one name.
  return last > first && last - first < LONGEST_ALBUM ? items.slice(first, last + 1) : [];
}

/** Episodes are left out, since opening one may mean downloading it. */
export function upcomingTracks({ items, index }: Queue): Item[] {
  return items.slice(index + 1, index + 1 + UPCOMING).filter(({ kind }) => kind === 'track');
}
