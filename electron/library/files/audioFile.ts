import type { AudioFile } from '../../catalogue/source.ts';
import { askDriveQuickly } from '../../platform/drives/index.ts';
import { isNoAnswer } from '../../platform/drives/noAnswer.ts';
import { chaptersOf, fileIdOf } from '../chapters/chapters.ts';
import { baseIdOf, versionOf } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { openOnes, located, type View } from './view.ts';

type Copy = Pick<FileRow, 'id' | 'dir' | 'path' | 'mime' | 'stamp' | 'access' | 'chapters' | 'durationMs'>;

export type IndexedAudio = AudioFile & Copy & { isStory: boolean };

/** A file that was replaced since the scan, by a link or by other music, is not the one that the gate judged. */
async function isAsIndexed({ path, stamp }: Copy): Promise<boolean> {
  const file = await askDriveQuickly('stat', path);
  return stamp.startsWith(versionOf(file)) && (await askDriveQuickly('realPath', path)) === path;
}

/** The file to play for an item; 'outdated' when the index no longer matches the disk. Rejects if its drive does not answer. */
export async function audioFileOf(view: View, id: string): Promise<IndexedAudio | 'outdated' | null> {
  const fileId = fileIdOf(id);
  const rows = view.all<Copy>('SELECT * FROM files WHERE id = ?', baseIdOf(fileId));
  const copies = openOnes(located(view, rows)).flatMap(({ location, ...copy }) => {
    const chapter = chaptersOf(copy).find(({ suffix }) => fileId + suffix === id);
    const span = chapter && { startMs: chapter.startMs, endMs: chapter.endMs };
    return location.available && (span || fileId === id)
      ? [{ ...copy, span, isStory: location.stories }]
      : [];
  });
  let noAnswer: unknown;
  for (const copy of copies) {
    try {
      if (await isAsIndexed(copy)) return copy;
    } catch (error) {
      if (isNoAnswer(error)) noAnswer = error;
    }
  }
  if (noAnswer) throw noAnswer;
  return copies.length > 0 ? 'outdated' : null;
}
