import type { Generated } from 'kysely';
import type { Flag } from './columns.ts';

export interface RecorderTables {
  recordedStories: {
    id: string;
    title: string;
    emoji: string;
    /** The first name of the parent `recordedBy`. */
    narrator: string;
    recordedBy: string;
    createdAt: number;
    /** Changes with the picture, so that the window never shows the one before. */
    pictureKey: string | null;
    picture: Buffer | null;
  };
  recordedParts: {
    id: string;
    storyId: string;
    /** A part that is being redone shares it with its replacement. */
    position: number;
    packets: Generated<number>;
    /** Zero while it is being recorded, and for good if that was cut short. */
    finished: Generated<Flag>;
  };
  /** About a second of a part: Opus packets, each after its length in two bytes, big-endian. */
  recordedSound: { partId: string; firstPacket: number; bytes: Buffer };
}
