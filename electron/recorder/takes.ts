import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { HOUR, MINUTE } from '#shared/calendar.ts';
import type { InputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import { RECORDER } from '#shared/recorder.ts';
import type { FamilyDb } from '../db/schema.ts';
import { packed } from './packets.ts';
import { deletePart, lengthOf, partAmong, readStories, storyAmong } from './store.ts';

type Outcome = InputOf<'recorder.stop'>['outcome'];

/** A take is the recording of one part. Its sound is stored as it comes, so a crash leaves nothing to recover. */
export interface Takes {
  openPartId: () => string | null;
  start: (storyId: string, replaces?: string) => Promise<string>;
  /** Answers why no more can be taken, or null. */
  append: (partId: string, packets: Uint8Array[]) => Promise<string | null>;
  /** Ends that take, or whichever is open. Nothing happens if it has already ended. */
  stop: (outcome: Outcome, partId?: string) => Promise<void>;
}

interface Take {
  partId: string;
  replaces?: string;
  packets: number;
  limit: { packets: number; message: string };
}

const STORY_FULL = `Une histoire dure ${RECORDER.longestStoryMs / MINUTE}\u00a0minutes au plus. Enregistrez la suite dans une autre.`;
const ALL_FULL = `Vos histoires durent déjà ${RECORDER.allStoriesMs / HOUR}\u00a0heures en tout. Supprimez-en une pour continuer.`;

export function createTakes(db: FamilyDb, onEnded: () => void): Takes {
  const inTurn = pLimit(1);
  let take: Take | null = null;

  async function stop(outcome: Outcome, partId = take?.partId): Promise<void> {
    if (!take || take.partId !== partId) return;
    const { replaces, packets } = take;
    try {
      if (outcome === 'dropped' || packets === 0) await deletePart(db, partId);
      else if (outcome === 'kept')
        await db.transaction().execute(async (transaction) => {
          await transaction
            .updateTable('recordedParts')
            .set({ finished: 1 })
            .where('id', '=', partId)
            .execute();
          if (replaces) await deletePart(transaction, replaces);
        });
    } finally {
      take = null;
      onEnded();
    }
  }

  async function start(storyId: string, replaces?: string): Promise<string> {
    await stop('cutShort');
    const stories = await readStories(db, null);
    const { parts } = storyAmong(stories, storyId);
    const replaced = replaces ? [partAmong(parts, replaces)] : [];
    const inStory = RECORDER.longestStoryMs - lengthOf(parts);
    const inAll = RECORDER.allStoriesMs - lengthOf(stories.flatMap((story) => story.parts));
    const limit = {
      packets: (Math.min(inStory, inAll) + lengthOf(replaced)) / RECORDER.packetMs,
      message: inStory <= inAll ? STORY_FULL : ALL_FULL,
    };
    if (limit.packets <= 0) throw new AppError('CONFLICT', limit.message);
    const partId = randomUUID();
    const position = replaced[0]?.position ?? (parts.at(-1)?.position ?? 0) + 1;
    await db.insertInto('recordedParts').values({ id: partId, storyId, position }).execute();
    take = { partId, replaces, packets: 0, limit };
    return partId;
  }

  async function append(partId: string, offered: Uint8Array[]): Promise<string | null> {
    if (take?.partId !== partId)
      throw new AppError('CONFLICT', 'L’enregistrement a été interrompu. Ce que vous aviez dit est gardé.');
    const { packets: firstPacket, limit } = take;
    const fitting = offered.slice(0, limit.packets - firstPacket);
    const packets = firstPacket + fitting.length;
    if (fitting.length > 0)
      await db.transaction().execute(async (transaction) => {
        await transaction
          .insertInto('recordedSound')
          .values({ partId, firstPacket, bytes: packed(fitting) })
          .execute();
        await transaction.updateTable('recordedParts').set({ packets }).where('id', '=', partId).execute();
      });
    take.packets = packets;
    return packets < limit.packets ? null : limit.message;
  }

  return {
    openPartId: () => take?.partId ?? null,
    start: (storyId, replaces) => inTurn(start, storyId, replaces),
    append: (partId, packets) => inTurn(append, partId, packets),
    stop: (outcome, partId) => inTurn(stop, outcome, partId),
  };
}
