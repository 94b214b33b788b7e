import { distance } from 'fastest-levenshtein';
import type { Entry, EntryKind, Item } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import type { BlockCoverage } from '#shared/shelf.ts';
import { fold } from '#shared/text.ts';
import { inSlices } from '../platform/pacing.ts';
import type { BlockRule } from '../rules/blockFinder.ts';
import { blockBehind } from '../rules/contentFilter.ts';
import { uriList } from '../rules/grants.ts';
import type { ShelfContext } from './context.ts';
import type { Inventory } from './inventory.ts';

export interface Coverage {
  ofBlocks: (parent: Listener) => Promise<BlockCoverage[]>;
  /** How many blocks are known to hold something back. */
  activeBlocks: (parent: Listener) => Promise<number>;
}

type StoredBlock = BlockRule & { id: number };
type Covered = Omit<BlockCoverage, 'id'>;

const MOST_SUGGESTIONS = 3;
/** The share of a name's letters that may be wrong. */
const MOST_MISTYPED = 1 / 3;

const NAMES_ON: Record<Block['kind'], (item: Item) => string[]> = {
  artist: ({ artists }) => artists,
  track: ({ title }) => [title],
  album: ({ kind, album }) => (kind === 'track' && album ? [album] : []),
  show: ({ kind, album }) => (kind === 'episode' && album ? [album] : []),
};

const SEARCHED_AS: Record<Block['kind'], EntryKind> = {
  artist: 'track',
  track: 'track',
  album: 'album',
  show: 'show',
};

/** The names that are a few letters from this one, or hold it as whole words. Closest first. */
async function namesCloseTo(typed: string, names: Set<string>): Promise<string[]> {
  const wanted = fold(typed);
  const close = await inSlices([...names], (slice) =>
    slice.flatMap((name) => {
      const key = fold(name);
      const off = distance(wanted, key);
      const isClose = off <= Math.ceil(wanted.length * MOST_MISTYPED) || ` ${key} `.includes(` ${wanted} `);
      return isClose && name !== typed ? [{ name, off }] : [];
    }),
  );
  return close
    .flat()
    .sort((a, b) => a.off - b.off)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name }) => name);
}

export function createCoverage(
  { db, catalogue, musicChanged }: ShelfContext,
  inventory: Inventory,
): Coverage {
  /** By the block's whole row, until the music changes. */
  let kept = new Map<string, Covered>();
  musicChanged.subscribe(() => void (kept = new Map()));

  async function storedBlocks(): Promise<StoredBlock[]> {
    const rows = await db
      .selectFrom('blocks')
      .select(['id', 'kind', 'name', 'artist', 'uri', 'follows'])
      .execute();
    return rows.map((row) => ({ ...row, follows: uriList(row.follows) }));
  }

  /** One walk through the library, with the filter's own test, serves all the blocks. */
  async function measure(blocks: StoredBlock[], parent: Listener, into: Map<string, Covered>): Promise<void> {
    const tallies = blocks.map((block) => ({ block, alone: [block], items: 0 }));
    const names = new Map(
      blocks.filter(({ uri }) => uri === null).map(({ kind }) => [kind, new Set<string>()]),
    );
    for await (const batch of inventory.items(parent)) {
      await inSlices(batch, (items) => {
        for (const item of items) {
          for (const [kind, known] of names) for (const name of NAMES_ON[kind](item)) known.add(name);
          if (!blockBehind(blocks, item)) continue;
          for (const tally of tallies) if (blockBehind(tally.alone, item)) tally.items += 1;
        }
      });
    }
    for (const { block, items } of tallies) {
      const known = items === 0 && block.uri === null && names.get(block.kind);
      into.set(JSON.stringify(block), {
        items,
        suggestions: known ? await namesCloseTo(block.name, known) : [],
      });
    }
  }

  async function covered(blocks: StoredBlock[], parent: Listener): Promise<BlockCoverage[]> {
    const known = kept;
    const unknown = blocks.filter((block) => !known.has(JSON.stringify(block)));
    if (unknown.length > 0) await measure(unknown, parent, known);
    return blocks.flatMap((block) => {
      const found = known.get(JSON.stringify(block));
      return found ? [{ id: block.id, ...found }] : [];
    });
  }

  /** Spares the dashboard the walk, for a block that was picked from a list or that a search finds. */
  async function isPlainlyActive(block: StoredBlock, listener: Listener): Promise<boolean> {
    if (block.uri !== null) return true;
    const alone = [block];
    const accept = (entry: Entry): boolean => blockBehind(alone, entry) !== undefined;
    const query = { text: block.name, kind: SEARCHED_AS[block.kind], page: 0, accept };
    return (await catalogue.search(query, { listener }, 'local')).entries.some(accept);
  }

  return {
    ofBlocks: async (parent) => covered(await storedBlocks(), parent),
    async activeBlocks(parent) {
      const blocks = await storedBlocks();
      const doubtful: StoredBlock[] = [];
      for (const block of blocks) if (!(await isPlainlyActive(block, parent))) doubtful.push(block);
      return blocks.length - (await covered(doubtful, parent)).filter(({ items }) => items === 0).length;
    },
  };
}
