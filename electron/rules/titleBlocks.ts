import type { Item } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import { fold } from '#shared/text.ts';
import { creditKey, creditKeysOf } from './credits.ts';
import { areEditions, readingsOf, readTitle, withoutTrackNumber } from './titles.ts';

type TitleBlock = Pick<Block, 'name' | 'artist' | 'uri'>;

const wholeTitle = (text: string): string => fold(withoutTrackNumber(text)) || text.trim();

/** Finds the block whose title names an item, or another edition of it. */
export function titleBlockFinder<T extends TitleBlock>(blocks: T[]): (item: Item) => T | undefined {
  const read = blocks
    .map((block) => ({ block, title: readTitle(block.name) }))
    // Every book has a "Chapitre 1": blocking one of them says nothing of the others.
    .filter(({ block, title }) => title.name !== '' || block.uri === null);
  if (read.length === 0) return () => undefined;
  const byName = Map.groupBy(read, ({ title }) => title.name);
  // A parent may type a title without its brackets and dashes.
  const typed = Map.groupBy(
    blocks.filter(({ uri }) => uri === null),
    ({ name }) => wholeTitle(name),
  );

  return (item) => {
    const editions = readingsOf(item.title).flatMap((reading) =>
      (byName.get(reading.name) ?? []).filter(({ title }) => areEditions(title, reading, item.kind)),
    );
    return [...editions.map(({ block }) => block), ...(typed.get(wholeTitle(item.title)) ?? [])].find(
      ({ artist }) => artist === null || creditKeysOf(item).includes(creditKey(artist)),
    );
  };
}
