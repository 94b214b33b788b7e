import { type Entry, isItem, type Uri } from '#shared/music.ts';
import type { Block, FilterLevel, Refusal, SensitiveLists } from '#shared/rules.ts';
import { fold } from '#shared/text.ts';
import { creditKey, creditKeysOf } from './credits.ts';
import { phraseFinder } from './phrases.ts';
import { titleBlockFinder } from './titleBlocks.ts';

/** All that decides what one child may see and hear. */
export interface ContentRules {
  level: FilterLevel;
  blockExplicit: boolean;
  blocks: Omit<Block, 'id' | 'childId'>[];
  lists: SensitiveLists;
  /** Approved or allowed by a parent, one by one. */
  approvals: ReadonlySet<Uri>;
  /** The child's playlists, and the items that a parent put or reviewed in them. */
  inPlaylists: ReadonlySet<Uri>;
}

type Check = (entry: Entry) => Refusal | null;

const PASS: Check = () => null;

function refuse(reason: Refusal['reason'], match: string | undefined): Refusal | null {
  return match === undefined ? null : { reason, match };
}

function artistCheck(reason: Refusal['reason'], names: string[]): Check {
  const byKey = new Map(names.map((name) => [creditKey(name), name]));
  byKey.delete('');
  if (byKey.size === 0) return PASS;
  return (entry) => refuse(reason, byKey.get(creditKeysOf(entry).find((key) => byKey.has(key)) ?? ''));
}

function blockCheck(blocks: ContentRules['blocks']): Check {
  if (blocks.length === 0) return PASS;
  const { artist = [], track = [], show = [] } = Object.groupBy(blocks, ({ kind }) => kind);
  const byArtist = artistCheck(
    'blockedArtist',
    artist.map(({ name }) => name),
  );
  const byUri = new Map([...track, ...show].map((block) => [block.uri, block]));
  const byTitle = titleBlockFinder(track);
  const showsByName = new Map(show.map((block) => [fold(block.name) || block.name, block]));

  function byName(entry: Entry): ContentRules['blocks'][number] | undefined {
    const showName = entry.kind === 'episode' ? entry.album : entry.kind === 'show' ? entry.title : null;
    const blockedShow = showName === null ? undefined : showsByName.get(fold(showName) || showName);
    return blockedShow ?? (isItem(entry) ? byTitle(entry) : undefined);
  }

  return (entry) => {
    const block = [entry.uri, ...entry.within].map((uri) => byUri.get(uri)).find(Boolean) ?? byName(entry);
    return block
      ? refuse(block.kind === 'show' ? 'blockedShow' : 'blockedTrack', block.name)
      : byArtist(entry);
  };
}

function sensitiveCheck({ lists, approvals }: ContentRules): Check {
  const byArtist = artistCheck('sensitiveArtist', lists.artists);
  const wordIn = phraseFinder(lists.words);
  const genreIn = phraseFinder(lists.genres);
  // A folder or a show is approved with what is yet to come, so unlike an album it vouches for no word in it.
  const allowed = ({ uri, within }: Entry): boolean =>
    approvals.has(uri) || within.some((holder) => holder.includes(':album:') && approvals.has(holder));

  return (entry) => {
    if (allowed(entry)) return byArtist(entry);
    const names = isItem(entry) ? [entry.title, entry.album ?? ''] : [entry.title];
    return (
      byArtist(entry) ??
      refuse('sensitiveWord', names.map(wordIn).find(Boolean)) ??
      refuse('sensitiveGenre', entry.genres.map(genreIn).find(Boolean))
    );
  };
}

function approvalCheck({ approvals, inPlaylists }: ContentRules): Check {
  return ({ uri, within }) =>
    inPlaylists.has(uri) || [uri, ...within].some((candidate) => approvals.has(candidate))
      ? null
      : { reason: 'notApproved' };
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
