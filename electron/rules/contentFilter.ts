import { type Entry, grows, isItem, type Uri } from '#shared/music.ts';
import type { Block, FilterLevel, Refusal, SensitiveLists } from '#shared/rules.ts';
import { fold } from '#shared/text.ts';
import { creditKey, creditKeysOf } from './credits.ts';
import { phraseFinder } from './phrases.ts';
import { titleBlockFinder } from './titleBlocks.ts';

export interface BlockRule extends Omit<Block, 'id' | 'childId'> {
  /** The recordings and books that it has matched, and holds under any name. */
  follows?: Uri[];
}

/** All that decides what one child may see and hear. */
export interface ContentRules {
  level: FilterLevel;
  blockExplicit: boolean;
  blocks: BlockRule[];
  lists: SensitiveLists;
  /** Approved or allowed by a parent, one by one or as an item of an album or a book. */
  approvals: ReadonlySet<Uri>;
  /** The approved albums and books whose items are in `approvals`, and which vouch for no other. */
  itemised?: ReadonlySet<Uri>;
  /** The child's playlists, and the items that a parent put or reviewed in them. */
  inPlaylists: ReadonlySet<Uri>;
}

type Check = (entry: Entry) => Refusal | null;

const PASS: Check = () => null;
const BLOCKED = { track: 'blockedTrack', show: 'blockedShow', artist: 'blockedArtist' } as const;

function refuse(reason: Refusal['reason'], match: string | undefined): Refusal | null {
  return match === undefined ? null : { reason, match };
}

function artistCheck(reason: Refusal['reason'], names: string[]): Check {
  const byKey = new Map(names.map((name) => [creditKey(name), name]));
  byKey.delete('');
  if (byKey.size === 0) return PASS;
  return (entry) => refuse(reason, byKey.get(creditKeysOf(entry).find((key) => byKey.has(key)) ?? ''));
}

export function blockCheck(blocks: BlockRule[]): Check {
  if (blocks.length === 0) return PASS;
  const { artist = [], track = [], show = [] } = Object.groupBy(blocks, ({ kind }) => kind);
  const byArtist = artistCheck(
    'blockedArtist',
    artist.map(({ name }) => name),
  );
  const byUri = new Map([
    ...blocks.flatMap((block) => (block.follows ?? []).map((uri) => [uri, block] as const)),
    ...[...track, ...show].map((block) => [block.uri, block] as const),
  ]);
  const byTitle = titleBlockFinder(track);
  const showsByName = new Map(show.map((block) => [fold(block.name) || block.name, block]));

  function byName(entry: Entry): BlockRule | undefined {
    const showName = entry.kind === 'episode' ? entry.album : entry.kind === 'show' ? entry.title : null;
    const blockedShow = showName === null ? undefined : showsByName.get(fold(showName) || showName);
    return blockedShow ?? (isItem(entry) ? byTitle(entry) : undefined);
  }

  return (entry) => {
    const uris = [entry.uri, ...entry.within, ...(isItem(entry) && entry.recording ? [entry.recording] : [])];
    const block = uris.map((uri) => byUri.get(uri)).find(Boolean) ?? byName(entry);
    return block ? refuse(BLOCKED[block.kind], block.name) : byArtist(entry);
  };
}

/** A parent allowed this very entry. What grows is approved with what is yet to come, so it vouches for no word in it. */
function isAllowed({ approvals, itemised }: ContentRules, { uri, within }: Entry): boolean {
  return (
    approvals.has(uri) ||
    within.some((holder) => approvals.has(holder) && !grows(holder) && !itemised?.has(holder))
  );
}

function sensitiveCheck(rules: ContentRules): Check {
  const { lists } = rules;
  const byArtist = artistCheck('sensitiveArtist', lists.artists);
  const wordIn = phraseFinder(lists.words);
  const genreIn = phraseFinder(lists.genres);

  return (entry) => {
    if (isAllowed(rules, entry)) return byArtist(entry);
    const names = isItem(entry) ? [entry.title, entry.album ?? ''] : [entry.title];
    return (
      byArtist(entry) ??
      refuse('sensitiveWord', names.map(wordIn).find(Boolean)) ??
      refuse('sensitiveGenre', entry.genres.map(genreIn).find(Boolean))
    );
  };
}

function approvalCheck(rules: ContentRules): Check {
  let byLists: Check | undefined;
  return (entry) => {
    if (rules.inPlaylists.has(entry.uri) || isAllowed(rules, entry)) return null;
    if (!entry.within.some((holder) => grows(holder) && rules.approvals.has(holder)))
      return { reason: 'notApproved' };
    return (byLists ??= sensitiveCheck(rules))(entry);
  };
}

/** Why these rules hold an entry back, or null. */
export function contentFilter(rules: ContentRules): Check {
  const blockExplicit = rules.blockExplicit || rules.level !== 'basic';
  const byBlock = blockCheck(rules.blocks);
  const byLevel = { basic: () => PASS, enhanced: sensitiveCheck, strict: approvalCheck }[rules.level](rules);
  return (entry) => {
    if (entry.parentsOnly) return { reason: 'parentsOnly' };
    if (entry.explicit && blockExplicit) return { reason: 'explicit' };
    return byBlock(entry) ?? byLevel(entry);
  };
}
