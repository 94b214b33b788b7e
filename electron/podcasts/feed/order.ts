import { fold } from '#shared/text.ts';
import type { FeedItem } from './parse.ts';

type Ordered = Pick<FeedItem, 'title' | 'publishedAt' | 'season' | 'number'>;

/** « Tina 2/5 », but not the date in « Journal du 2/5 » or « 2/5/2026 ». */
const OUT_OF = /(?<![\d/]|\b(?:du|le) )(\d{1,3}) ?(?:\/|sur|of) ?(\d{1,3})(?![\d/])/i;
const NAMED_PART =
  /(?<!\p{L})(?:partie|part|[ée]pisode|[ée]p|chapitre|chapter|volet)\.? ?(?:n° ?)?(\d{1,4})(?!\d)/iu;
const RANKED_PART = /(?<!\d)(\d{1,2}) ?(?:[èe]re|[èe]me|re|e|nde) partie/iu;
const BRACKETED = /\((\d{1,2})\)$/;

/** The story that a title names, and which part of it this is. */
function partIn({ title, season, publishedAt }: Ordered): { story: string; part: number } | null {
  const outOf = OUT_OF.exec(title);
  const isFraction = outOf !== null && Number(outOf[1]) <= Number(outOf[2]);
  const match = isFraction
    ? outOf
    : (NAMED_PART.exec(title) ?? RANKED_PART.exec(title) ?? BRACKETED.exec(title));
  // Any number tells apart titles that came out at the same instant.
  const number = match ?? /(\d+)/.exec(title);
  if (!number) return null;
  const story = [season, match ? match[2] : `at ${publishedAt}`, fold(title.slice(0, number.index))].join();
  return { story, part: Number(number[1]) };
}

/** Sorts some of the items among the places that they hold, and leaves the others where they are. */
function sortAmong<T>(items: T[], chosen: T[], compare: (a: T, b: T) => number): void {
  const members = new Set(chosen);
  const sorted = items
    .filter((item) => members.has(item))
    .sort(compare)
    .values();
  for (const [place, item] of items.entries())
    if (members.has(item)) items[place] = sorted.next().value ?? item;
}

/** An item with no date stays beside its neighbour in the feed. */
function byDate<T extends Ordered>(items: T[]): T[] {
  const dates = items.flatMap(({ publishedAt }) => publishedAt ?? []);
  const oldestFirst = (dates.at(0) ?? 0) < (dates.at(-1) ?? 0);
  let date = (oldestFirst ? dates.at(0) : dates.at(-1)) ?? 0;
  return (oldestFirst ? items : items.toReversed())
    .map((item) => ({ item, date: (date = item.publishedAt ?? date) }))
    .sort((a, b) => a.date - b.date || byNumber(a.item, b.item))
    .map(({ item }) => item);
}

function byNumber(a: Ordered, b: Ordered): number {
  return (a.season ?? 0) - (b.season ?? 0) || (a.number ?? 0) - (b.number ?? 0);
}

/** The parts of each story, whatever their dates. A number that comes again begins another telling. */
function sortParts<T extends Ordered>(items: T[]): void {
  const tellings: Map<number, { place: number; item: T }>[] = [];
  const current = new Map<string, (typeof tellings)[number]>();
  for (const [place, item] of items.entries()) {
    const found = partIn(item);
    if (!found) continue;
    let telling = current.get(found.story);
    if (!telling || telling.has(found.part)) {
      telling = new Map();
      current.set(found.story, telling);
      tellings.push(telling);
    }
    telling.set(found.part, { place, item });
  }
  for (const telling of tellings) {
    const sorted = [...telling].sort(([a], [b]) => a - b).values();
    for (const { place, item } of telling.values()) items[place] = sorted.next().value?.[1].item ?? item;
  }
}

/** Oldest first, with each story's parts from the first. A serial goes by its seasons and numbers. */
export function inListeningOrder<T extends Ordered>(inFeedOrder: T[], serial: boolean): T[] {
  const items = byDate(inFeedOrder);
  sortParts(items);
  if (!serial) return items;
  const inSeasons = items.filter(({ season }) => season !== null);
  sortAmong(items, inSeasons, (a, b) => (a.season ?? 0) - (b.season ?? 0));
  for (const season of Map.groupBy(items, (item) => item.season).values())
    sortAmong(
      items,
      season.filter(({ number }) => number !== null),
      byNumber,
    );
  return items;
}
