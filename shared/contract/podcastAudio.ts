import { z } from 'zod';
import { call, nothing } from './call.ts';

export const DEFAULT_CAP_MEGABYTES = 2000;

export const podcastAudioCalls = {
  /** The episodes on disk, and the room that a parent gives them. */
  'podcastAudio.storage': call('parent', nothing).returns<{
    capMegabytes: number;
    usedBytes: number;
    episodes: number;
  }>(),
  /** With 0, nothing is fetched ahead, and an episode is kept only while it plays. */
  'podcastAudio.setCap': call('parent', z.object({ megabytes: z.int().min(0).max(1_000_000) })).returns(),
};
