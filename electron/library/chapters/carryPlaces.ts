import { anyOf } from '../../db/connection.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { View } from '../files/view.ts';
import { filesUri, partsOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { chaptersOf } from './chapters.ts';

/**
 * A child who stopped somewhere in a whole file goes on from there in its chapters. The file's own place stays, for
 * the lists that name it.
 */
export async function carryPlaces(db: FamilyDb, view: View): Promise<void> {
  const files = view.all<Pick<FileRow, 'id' | 'chapters' | 'durationMs'>>(
    'SELECT id, chapters, durationMs FROM files WHERE chapters IS NOT NULL',
  );
  const byId = new Map(files.map((file) => [file.id, file]));
  const places = await db
    .selectFrom('resumePoints')
    .selectAll()
    .where('uri', 'in', anyOf(files.map(({ id }) => filesUri('track', id))))
    .execute();
  for (const place of places) {
    const file = byId.get(partsOf(place.uri).id);
    const chapter =
      file && chaptersOf(file).findLast(({ startMs }) => place.finished || startMs <= place.positionMs);
    if (!chapter) continue;
    const carried = {
      positionMs: place.finished ? 0 : place.positionMs - chapter.startMs,
      finished: place.finished,
      // The latest place is the one that a book resumes from.
      updatedAt: place.updatedAt + 1,
    };
    await db
      .insertInto('resumePoints')
      .values({ ...place, uri: place.uri + chapter.suffix, ...carried })
      .onConflict((conflict) => conflict.doUpdateSet(carried).where('updatedAt', '<', carried.updatedAt))
      .execute();
  }
}
