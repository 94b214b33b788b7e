import { z } from 'zod';
import { call, nothing, uri } from './call.ts';

export const voiceCalls = {
  /** Main finds the words, and says nothing when the child's voice is off or Spotify is playing. */
  'voice.say': call(
    'child',
    z.discriminatedUnion('about', [
      z.object({ about: z.literal('name'), uri }),
      z.object({ about: z.literal('time') }),
    ]),
  ).returns(),
  /** Whether the computer has a French voice. Null where the window speaks, and knows by itself. */
  'voice.isInstalled': call('parent', nothing).returns<boolean | null>(),
};

export interface Utterance {
  text: string;
  /** From 0 to 1. */
  volume: number;
}

export interface VoiceEvents {
  /** Replaces what is being said. Null only silences it. */
  'voice.order': Utterance | null;
}
