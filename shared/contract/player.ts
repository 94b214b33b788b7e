import { z } from 'zod';
import type { Item } from '../music.ts';
import {
  LUFS_RANGE,
  type PlayerState,
  REPEAT_MODES,
  SLEEP_ENDS,
  SPEAKER_STATES,
  type SpeakerOrder,
} from '../player.ts';
import { call, id, nothing, uri } from './call.ts';

const positionMs = z.number().min(0).max(1e9);

export const playRequest = z.object({
  /** Queue a collection, or a list of items such as search results. With neither, `uri` plays alone. */
  from: uri.optional(),
  list: z.array(uri).max(5000).optional(),
  /** Where to start; by default, at the top. */
  uri: uri.optional(),
  /** Play only the first 30 seconds of `uri`. */
  excerpt: z.boolean().optional(),
});
export type PlayRequest = z.infer<typeof playRequest>;

const lufs = z.number().min(LUFS_RANGE.min).max(LUFS_RANGE.max);

export const loudnessCalls = {
  /** The next file to measure, served at `/audio/<token>` until the next call. */
  'loudness.nextFile': call('listener', nothing).returns<{ token: string } | null>(),
  /** Null for a file that is silent or could not be read. */
  'loudness.measured': call(
    'listener',
    z.object({ token: id, loudness: z.object({ lufs, albumLufs: lufs.nullable() }).nullable() }),
  ).returns(),
};

/** The player of the child who waits while a parent visits. */
const waitingPlayerCalls = {
  'player.waitingState': call('parent', nothing).returns<PlayerState | null>(),
  /** Under the child's rules. The parent's own sound gives way. */
  'player.resumeWaiting': call('parent', nothing).returns(),
};

export const playerCalls = {
  ...loudnessCalls,
  ...waitingPlayerCalls,
  'player.state': call('listener', nothing).returns<PlayerState & { positionMs: number }>(),
  /** In playing order. */
  'player.queue': call('listener', nothing).returns<Item[]>(),
  'player.play': call('listener', playRequest).returns(),
  /** Puts a track right after the current item, or plays it if there is none. */
  'player.playNext': call('listener', z.object({ uri })).returns(),
  /** Moves to an item of the queue. */
  'player.jump': call('listener', z.object({ uri })).returns(),
  /** Whatever sounds, a waiting child's item included. */
  'player.pause': call('listener', nothing).returns(),
  'player.resume': call('listener', nothing).returns(),
  'player.stop': call('listener', nothing).returns(),
  'player.next': call('listener', nothing).returns(),
  'player.previous': call('listener', nothing).returns(),
  'player.seek': call('listener', z.object({ positionMs })).returns(),
  /** From where it is. Going back past the start of a chapter reaches the end of the one before. */
  'player.skip': call('listener', z.object({ byMs: z.number().min(-1e6).max(1e6) })).returns(),
  'player.setVolume': call('listener', z.object({ volume: z.number().min(0).max(1) })).returns(),
  'player.setShuffle': call('listener', z.object({ shuffle: z.boolean() })).returns(),
  'player.setRepeat': call('listener', z.object({ repeat: z.enum(REPEAT_MODES) })).returns(),
  /** Minutes, the end of the current item or story, or null for none. */
  'player.setSleepTimer': call(
    'listener',
    z.object({ after: z.union([z.int().min(1).max(240), z.enum(SLEEP_ENDS), z.null()]) }),
  ).returns(),
  'speaker.report': call(
    'listener',
    z.object({
      token: id,
      state: z.enum(SPEAKER_STATES),
      positionMs,
      /** With `ended`: the token of the item that now sounds. */
      movedOnTo: id.optional(),
    }),
  ).returns(),
};

export interface PlayerEvents {
  'player.changed': PlayerState;
  'player.waitingChanged': PlayerState;
  'player.progress': { positionMs: number };
  'speaker.order': SpeakerOrder;
}
