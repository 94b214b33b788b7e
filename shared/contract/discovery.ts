import { z } from 'zod';
import type { Failure } from '../errors.ts';
import { type Collection, type Entry, type Item, SEARCH, type Uri } from '../music.ts';
import type { Refusal } from '../rules.ts';
import { call, id, nothing, password, uri } from './call.ts';

/** A kind of music that suits an age. Its tracks are found in the sources when it is opened. */
export interface Theme {
  id: string;
  title: string;
  description: string;
  emoji: string;
  colour: 'sun' | 'sky' | 'rose' | 'mint' | 'lilac' | 'coral';
  /** Both included. */
  ages: [youngest: number, oldest: number];
}

/** Where a child stands in an episode. */
export interface Place {
  positionMs: number;
  finished: boolean;
}

export interface StoryInProgress {
  item: Item;
  positionMs: number;
  /** The show to go on with, when the child may open it. */
  from: Uri | null;
}

export interface ChildRequest {
  id: number;
  kind: 'time' | 'song' | 'story';
  /** Its name in the child's own words, or nothing from a child who leaves the choice to a parent. */
  text: string;
  askedAt: number;
  /** After `later`, a parent can still say yes or no. */
  answer: 'waiting' | 'yes' | 'no' | 'later';
}

export interface OpenRequest extends ChildRequest {
  childId: string;
  childName: string;
  childEmoji: string;
}

const request = z.object({ requestId: z.int() });
const songName = z
  .string()
  .trim()
  .min(SEARCH.minLength, 'Écris son nom (2 lettres au moins).')
  .max(100, 'Ce nom est trop long (100 lettres au plus).');
const songSearch = request.extend({ text: z.string().trim().min(SEARCH.minLength).max(200).optional() });

/** With `whole`, the item's album, book or show. */
const gift = request.extend({ uri, whole: z.boolean().default(false) });

/** An item that lacks nothing but a parent's approval, and how it can be given. */
export interface Offer {
  item: Item;
  /** False for an episode that comes only with its show. */
  alone: boolean;
  /** Its album, book or show. */
  whole: Uri | null;
  /** Why the child does not have it yet. Null when they do, and only failed to find it. */
  refusal: Refusal | null;
}

export interface Candidates {
  /** Those of `offers` that can be given alone. */
  items: Item[];
  offers: Offer[];
  /** What was found and cannot be given. At the kiosk, where the child may be reading, it has no title. */
  withheld: { title: string | null; why: string }[];
  /** A source could not be searched. */
  failure: Failure | null;
}

export const discoveryCalls = {
  /** The themes for the child's age, best fit first. Never waits for the network. */
  'discovery.themes': call('child', nothing).returns<Theme[]>(),
  /** `local` never waits for the network: it answers the family's music and what Spotify last found. */
  'discovery.theme': call(
    'child',
    z.object({ themeId: id, where: z.enum(['local', 'everywhere']).default('everywhere') }),
  ).returns<{
    theme: Theme;
    items: Item[];
    failure: Failure | null;
  }>(),
  'discovery.themesFor': call('parent', z.object({ childId: id })).returns<Theme[]>(),
  /** A theme's tracks, each with the gate's answer for that child. */
  'discovery.themeFor': call('parent', z.object({ childId: id, themeId: id })).returns<{
    tracks: { item: Item; refusal: Refusal | null; awaitsApproval: boolean }[];
    failure: Failure | null;
  }>(),
  /** What a parent approved for the child one by one, latest first. */
  'discovery.approved': call('child', nothing).returns<Item[]>(),
  /** Spotify's shows for children, searched once a day. */
  'discovery.shows': call('child', nothing).returns<Collection[]>(),

  /** The covers of the Petit look, the child's own first. Each keeps its place from day to day. */
  'discovery.wall': call('child', nothing).returns<Entry[]>(),

  /** In the Grand look, these two leave the built-in tunes out, and the top is the child's own. */
  'history.recent': call('child', nothing).returns<{ item: Item; playedAt: number }[]>(),
  'history.top': call('child', nothing).returns<{ item: Item; plays: number }[]>(),

  'stories.inProgress': call('child', nothing).returns<StoryInProgress[]>(),
  /** By episode, for a show or a folder. */
  'stories.places': call('child', z.object({ uri })).returns<Record<Uri, Place>>(),

  'requests.ask': call(
    'child',
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('time') }),
      z.object({ kind: z.enum(['song', 'story']), text: songName.optional() }),
    ]),
  ).returns<{ requestId: number }>(),
  /** `item` is the song or the story that a parent said yes to. */
  'requests.mine': call('child', nothing).returns<(ChildRequest & { item: Item | null })[]>(),
  /** The child has seen the answer. */
  'requests.dismiss': call('child', request).returns(),
  /** Those put off come last. A request for time is answered by granting some, wherever that is done. */
  'requests.waiting': call('parent', nothing).returns<OpenRequest[]>(),
  'requests.postpone': call('parent', request).returns(),
  'requests.decline': call('parent', request).returns(),
  'requests.candidates': call('parent', songSearch).returns<Candidates>(),
  'requests.approve': call('parent', gift).returns(),
  'requests.candidatesAtKiosk': call('parentPassword', songSearch.extend({ password })).returns<Candidates>(),
  'requests.postponeAtKiosk': call('parentPassword', request.extend({ password })).returns(),
  'requests.approveAtKiosk': call('parentPassword', gift.extend({ password })).returns(),
};
