import { type Entry, grows, isItem, type Uri } from '#shared/music.ts';
import { isRecorded } from '#shared/recorder.ts';
import { blocksExplicit, type FilterLevel, type Refusal, type SensitiveLists } from '#shared/rules.ts';
import { remembered } from '../platform/remembered.ts';
import { blockFinder, type BlockRule, overlapsOf } from './blockFinder.ts';
import { artistFinder } from './credits.ts';
import { phraseFinder } from './phrases.ts';
import { showRefusal } from './showRule.ts';

type Members = Pick<ReadonlySet<Uri>, 'has'>;

/** All that decides what one child may see and hear. */
export interface ContentRules {
  level: FilterLevel;
  blockExplicit: boolean;
  blocks: BlockRule[];
  lists: SensitiveLists;
  /** Approved or allowed by a parent, one by one or as an item of an album or a book. */
  approvals: Members;
  /** The approved albums and books whose items are in `approvals`, and which vouch for no other. */
  itemised?: Members;
  /** The child's playlists, and the items that a parent put or reviewed in them. */
  inPlaylists: Members;
}

type Check = (entry: Entry) => Refusal | null;

const PASS: Check = () => null;
const BLOCKED = {
  track: 'blockedTrack',
  show: 'blockedShow',
  album: 'blockedAlbum',
  artist: 'blockedArtist',
} as const;

function refuse(reason: Refusal['reason'], match: string | undefined): Refusal | null {
  return match === undefined ? null : { reason, match };
}

// A verdict runs the filter again under other approvals, so what is slow to prepare is prepared once.
const finderOfBlocks = remembered((blocks: BlockRule[]) => blockFinder(blocks));
const findersOfLists = remembered(({ artists, words, genres }: SensitiveLists) => ({
  artistOn: artistFinder(artists, (name) => name),
  wordIn: phraseFinder(words),
  genreIn: phraseFinder(genres),
}));

/** The very block that the filter finds. */
export function blockBehind<T extends BlockRule>(blocks: T[], entry: Entry): T | undefined {
  const found = finderOfBlocks(blocks)(entry);
  return found && blocks.find((block) => block === found);
}

function blockCheck(blocks: BlockRule[]): Check {
  const blockOn = finderOfBlocks(blocks);
  return (entry) => {
    const block = blockOn(entry);
    return block ? refuse(BLOCKED[block.kind], block.name) : null;
  };
}

/** A parent allowed this very entry. What grows is approved with what is yet to come, so it vouches for no word in it. */
function isAllowed({ approvals, itemised }: ContentRules, entry: Entry): boolean {
  const { uri, within } = entry;
  return (
    [uri, ...((!isItem(entry) && entry.continues) || [])].some((named) => approvals.has(named)) ||
    within.some((holder) => approvals.has(holder) && !grows(holder) && !itemised?.has(holder))
  );
}

/** A parent who approved a show has read its name, if not those of its episodes. */
function namesToCheck({ approvals }: ContentRules, entry: Entry): string[] {
  const titles = [entry, ...overlapsOf(entry)].map(({ title }) => title);
  if (!isItem(entry) || entry.album === null) return titles;
  const showApproved = entry.within.some(
    (holder) => holder.includes(':show:') && grows(holder) && approvals.has(holder),
  );
  return showApproved
    ? titles
    : [...titles, ...[entry, ...overlapsOf(entry)].filter(isItem).map(({ album }) => album ?? '')];
}

function sensitiveCheck(rules: ContentRules): Check {
  const { artistOn, wordIn, genreIn } = findersOfLists(rules.lists);
  return (entry) => {
    const byArtist = refuse('sensitiveArtist', artistOn(entry));
    if (byArtist || isAllowed(rules, entry)) return byArtist;
    return (
      refuse('sensitiveWord', namesToCheck(rules, entry).map(wordIn).find(Boolean)) ??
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
  const blockExplicit = blocksExplicit({ filterLevel: rules.level, blockExplicit: rules.blockExplicit });
  const byBlock = blockCheck(rules.blocks);
  const byLevel = { basic: () => PASS, enhanced: sensitiveCheck, strict: approvalCheck }[rules.level](rules);
  const byApproval = approvalCheck(rules);
  return (entry) => {
    if (entry.parentsOnly) return { reason: 'parentsOnly' };
    if (entry.explicit && blockExplicit) return { reason: 'explicit' };
    // At every level, a recorded story is for the children whom the parent picked.
    if (isRecorded(entry.uri)) return byBlock(entry) ?? byApproval(entry);
    return byBlock(entry) ?? showRefusal(entry, rules.approvals) ?? byLevel(entry);
  };
}
