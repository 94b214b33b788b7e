import { type Entry, isItem, type Uri } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import { fold } from '#shared/text.ts';
import { artistFinder, creditKey, creditKeysOf } from './credits.ts';
import { titleBlockFinder } from './titleBlocks.ts';

export interface BlockRule extends Omit<Block, 'id' | 'childId'> {
  /** The recordings, albums and books that it has matched, and holds under any name. */
  follows?: Uri[];
}

const keyOf = (name: string): string => fold(name) || name;

/** The name of the album or the show that an entry is, or belongs to. */
function releaseOf(entry: Entry): { kind: 'album' | 'show'; name: string } | null {
  if (entry.kind === 'album' || entry.kind === 'show') return { kind: entry.kind, name: entry.title };
  if (!isItem(entry) || entry.album === null) return null;
  return { kind: entry.kind === 'track' ? 'album' : 'show', name: entry.album };
}

/** An item under the name of each other item that holds some of its sound. */
export const overlapsOf = (entry: Entry): Entry[] =>
  isItem(entry) && entry.overlaps ? entry.overlaps.map((other) => ({ ...entry, ...other })) : [];

/** Finds the block that holds an entry back. */
export function blockFinder<T extends BlockRule>(blocks: T[]): (entry: Entry) => T | undefined {
  if (blocks.length === 0) return () => undefined;
  const { artist = [], track = [], show = [], album = [] } = Object.groupBy(blocks, ({ kind }) => kind);
  const byArtist = artistFinder(artist, ({ name }) => name);
  const byUri = new Map([
    ...blocks.flatMap((block) => (block.follows ?? []).map((uri) => [uri, block] as const)),
    ...[...track, ...show, ...album].map((block) => [block.uri, block] as const),
  ]);
  const byTitle = titleBlockFinder(track);
  // Many albums are called "Best of": blocking one that names no artist says nothing of the others.
  const namedAlbums = album.filter((block) => block.uri === null || block.artist !== null);
  const releases = Map.groupBy([...show, ...namedAlbums], ({ kind, name }) => `${kind} ${keyOf(name)}`);

  function byRelease(entry: Entry): T | undefined {
    const release = releases.size > 0 && releaseOf(entry);
    return (release ? releases.get(`${release.kind} ${keyOf(release.name)}`) : undefined)?.find(
      (block) =>
        block.kind === 'show' ||
        block.artist === null ||
        creditKeysOf(entry).includes(creditKey(block.artist)),
    );
  }

  function blockOn(entry: Entry): T | undefined {
    const uris = [entry.uri, ...entry.within, ...(isItem(entry) && entry.recording ? [entry.recording] : [])];
    return (
      uris.map((uri) => byUri.get(uri)).find(Boolean) ??
      byRelease(entry) ??
      (isItem(entry) ? byTitle(entry) : undefined) ??
      byArtist(entry)
    );
  }

  return (entry) => blockOn(entry) ?? overlapsOf(entry).map(blockOn).find(Boolean);
}
