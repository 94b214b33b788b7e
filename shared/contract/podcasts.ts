import { z } from 'zod';
import { type Collection, SEARCH, type Uri } from '../music.ts';
import type { DirectoryShow } from '../podcasts.ts';
import { call, id, nothing, uri } from './call.ts';

/** A line of an OPML file. */
export interface ListedFeed {
  url: string;
  title: string;
}

/** A result of Apple's search. */
export interface FoundShow extends ListedFeed {
  publisher: string;
  explicit: boolean;
  adverts: boolean;
  /** Why it cannot be subscribed to. */
  problem: string | null;
}

export interface Subscription {
  show: Collection;
  url: string;
  childIds: string[];
  adverts: boolean;
  /** New episodes wait for a parent. */
  reviewed: boolean;
  waiting: Uri[];
  declined: Uri[];
  refreshedAt: number | null;
  /** Why the last refresh, or the last download, failed. */
  problem: string | null;
  /** Its episodes on disk. */
  bytes: number;
}

/** A feed's address, or a link to Apple Podcasts. */
const url = z
  .string()
  .trim()
  .min(1, 'Collez l’adresse d’un podcast.')
  .max(2000, 'Cette adresse est trop longue (2\u00a0000 caractères au plus).');
const words = z
  .string()
  .trim()
  .min(SEARCH.minLength, 'Tapez au moins deux lettres.')
  .max(200, 'Cette recherche est trop longue (200 caractères au plus)');

export const addingCalls = {
  /** `uri` is set for a show that the household has. Needs no network. */
  'podcasts.directory': call('parent', nothing).returns<(DirectoryShow & { uri: Uri | null })[]>(),
  /** A few shows for the age of each child who has none, until a parent says no. Needs no network. */
  'podcasts.proposal': call('parent', nothing).returns<{ show: DirectoryShow; childIds: string[] }[]>(),
  'podcasts.declineProposal': call('parent', nothing).returns(),
  'podcasts.search': call('parent', z.object({ text: words })).returns<FoundShow[]>(),
  /** Reads a feed without subscribing. A parent can then open and play `uri`. */
  'podcasts.preview': call('parent', z.object({ url })).returns<{
    uri: Uri;
    title: string;
    description: string;
    adverts: boolean;
  }>(),
  /** Answers once the episodes are listed. Children who already have the show keep it. */
  'podcasts.subscribe': call('parent', z.object({ url, childIds: z.array(id).max(100) })).returns<{
    uri: Uri;
  }>(),
  /** The feeds of a file that the parent picks, or null if they cancel. It subscribes to none. */
  'podcasts.readOpml': call('parent', nothing).returns<ListedFeed[] | null>(),
  'podcasts.exportOpml': call('parent', nothing).returns<{ shows: number } | null>(),
};

/** A show is given to a child and taken back by `rules.approve` and `rules.withdrawApproval`. */
export const subscriptionCalls = {
  'podcasts.list': call('parent', nothing).returns<Subscription[]>(),
  /** With `whole`, the publisher may not answer that nothing has changed. */
  'podcasts.refresh': call('parent', z.object({ uri, whole: z.boolean().default(false) })).returns(),
  /** Turning it off lets the waiting episodes through. */
  'podcasts.setReviewed': call('parent', z.object({ uri, reviewed: z.boolean() })).returns(),
  'podcasts.review': call(
    'parent',
    z.object({ uri, episodes: z.array(uri).max(5000), approved: z.boolean() }),
  ).returns(),
  'podcasts.remove': call('parent', z.object({ uri })).returns(),
  /** The child's recent episodes that they have not begun. */
  'stories.newEpisodes': call('child', nothing).returns<{ uri: Uri; show: Uri }[]>(),
};

export const podcastsCalls = { ...addingCalls, ...subscriptionCalls };
