import { type Selectable, sql } from 'kysely';
import { AppError } from '#shared/errors.ts';
import { RECORDER } from '#shared/recorder.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { RecorderTables } from '../db/tables/recorder.ts';

export type PartRow = Selectable<RecorderTables['recordedParts']>;

export interface StoryRow extends Omit<RecorderTables['recordedStories'], 'picture' | 'recordedBy'> {
  /** In playing order. */
  parts: PartRow[];
}

export const lengthOf = (parts: PartRow[]): number =>
  RECORDER.packetMs * parts.reduce((sum, { packets }) => sum + packets, 0);

/** Latest first, less the part that is being recorded and those that a crash left empty. */
export async function readStories(db: FamilyDb, openPartId: string | null): Promise<StoryRow[]> {
  const stories = await db
    .selectFrom('recordedStories')
    .select(['id', 'title', 'emoji', 'narrator', 'createdAt', 'pictureKey'])
    .orderBy('createdAt', 'desc')
    .execute();
  if (stories.length === 0) return [];
  const parts = await db
    .selectFrom('recordedParts')
    .selectAll()
    .where('packets', '>', 0)
    .where('id', 'is not', openPartId)
    .orderBy('position')
    .orderBy(sql`rowid`)
    .execute();
  const partsOf = Map.groupBy(parts, ({ storyId }) => storyId);
  return stories.map((story) => ({ ...story, parts: partsOf.get(story.id) ?? [] }));
}

export function storyAmong(stories: StoryRow[], storyId: string): StoryRow {
  const story = stories.find(({ id }) => id === storyId);
  if (!story) throw new AppError('NOT_FOUND', 'Cette histoire n’existe plus.');
  return story;
}

export function partAmong(parts: PartRow[], partId: string): PartRow {
  const part = parts.find(({ id }) => id === partId);
  if (!part) throw new AppError('NOT_FOUND', 'Cette partie n’existe plus.');
  return part;
}

export async function deletePart(db: FamilyDb, partId: string): Promise<void> {
  await db.deleteFrom('recordedParts').where('id', '=', partId).execute();
}
