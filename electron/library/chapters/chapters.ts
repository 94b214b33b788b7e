import { z } from 'zod';
import type { Item } from '#shared/music.ts';
import { isNamedExplicit } from '../../catalogue/explicitNames.ts';
import type { FileRow } from '../indexFile.ts';

export interface Chapter {
  /** Follows its file's id, URI or recording to make its own. It is its start, so it names no other stretch of sound. */
  suffix: string;
  title: string;
  startMs: number;
  endMs: number;
}

const storedMarks = z.array(z.object({ title: z.string(), startMs: z.number() }));

/** The id of the file that holds an item, be it the whole file or a chapter. */
export const fileIdOf = (id: string): string => id.replace(/@\d+$/, '');

export function chaptersOf({ chapters, durationMs }: Pick<FileRow, 'chapters' | 'durationMs'>): Chapter[] {
  const marks = chapters ? storedMarks.parse(JSON.parse(chapters)) : [];
  return marks.map((mark, n) => ({
    ...mark,
    suffix: `@${mark.startMs}`,
    endMs: marks[n + 1]?.startMs ?? durationMs,
  }));
}

/** A file as one item, which the family's older lists name, and as the items that lists show in its place. */
export interface FileItems {
  whole: Item;
  listed: Item[];
}

const namesOf = ({ uri, title, recording }: Item): NonNullable<Item['overlaps']>[number] => ({
  uri,
  title,
  recording,
});

export function withChapters(file: Item, chapters: Chapter[]): FileItems {
  if (chapters.length === 0) return { whole: file, listed: [file] };
  const former = file.overlaps ?? [];
  const listed = chapters.map(({ suffix, title, startMs, endMs }) => ({
    ...file,
    uri: file.uri + suffix,
    title,
    durationMs: endMs - startMs,
    recording: file.recording && file.recording + suffix,
    explicit: file.explicit || isNamedExplicit(title),
    within: [...file.within, file.uri],
    overlaps: [namesOf(file), ...former],
  }));
  const explicit = listed.some((chapter) => chapter.explicit);
  return { whole: { ...file, explicit, overlaps: [...listed.map(namesOf), ...former] }, listed };
}
