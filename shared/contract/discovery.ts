import { z } from 'zod';
import type { Failure } from '../errors.ts';
import { type Collection, type Item, SEARCH, type Uri } from '../music.ts';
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
  kind: 'time' | 'song';
  /** The song's name, in the child's own words. */
  text: string;
  askedAt: number;
  answer: 'waiting' | 'yes' | 'no';
}

const request = z.object({ requestId: z.int() });
const songName = z
  .string()
  .trim()
  .min(SEARCH.minLength, 'Écris le nom de la chanson (2 lettres au moins).')
  .max(100, 'Ce nom est trop long (100 lettres au plus).');
const songSearch = request.extend({ text: z.string().trim().min(SEARCH.minLength).max(200).optional() });

/** Songs that lack nothing but a parent's approval. `failure`: a source could not be searched. */
export interface Candidates {
  items: Item[];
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

  'history.recent': call('child', nothing).returns<{ item: Item; playedAt: number }[]>(),
  'history.top': call('child', nothing).returns<{ item: Item; plays: number }[]>(),

  'stories.inProgress': call('child', nothing).returns<StoryInProgress[]>(),
  /** By episode, for a show or a folder. */
  'stories.places': call('child', z.object({ uri })).returns<Record<Uri, Place>>(),

  'requests.ask': call(
    'child',
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('time') }),
      z.object({ kind: z.literal('song'), text: songName }),
    ]),
  ).returns<{ requestId: number }>(),
  /** `item` is the song that a parent said yes to. */
  'requests.mine': call('child', nothing).returns<(ChildRequest & { item: Item | null })[]>(),
  /** The child has seen the answer. */
  'requests.dismiss': call('child', request).returns(),
  /** A request for time is answered by granting some, wherever that is done. */
  'requests.waiting': call('parent', nothing).returns<
    (ChildRequest & { childId: string; childName: string; childEmoji: string })[]
  >(),
  'requests.decline': call('parent', request).returns(),
  'requests.candidates': call('parent', songSearch).returns<Candidates>(),
  'requests.approve': call('parent', request.extend({ uri })).returns(),
  'requests.candidatesAtKiosk': call('parentPassword', songSearch.extend({ password })).returns<Candidates>(),
  'requests.approveAtKiosk': call('parentPassword', request.extend({ uri, password })).returns(),
};
