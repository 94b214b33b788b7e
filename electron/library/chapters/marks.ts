import type { IAudioMetadata, ITag } from 'music-metadata';
import { z } from 'zod';
import { SECOND } from '#shared/calendar.ts';

/** Where a chapter starts. It ends where the next one does. */
export interface Mark {
  title: string;
  startMs: number;
}

const MOST_CHAPTERS = 1000;
const SHORTEST_MS = SECOND;

const id3Chapter = z.object({ info: z.object({ startTime: z.number() }), frames: z.instanceof(Map) });
const VORBIS_CHAPTER = /^CHAPTER\d+$/i;

/** The tag reader's own list leaves out the chapters that have no title, or lie under a nested table of contents. */
function inId3(tags: ITag[]): Mark[] {
  return tags.flatMap(({ id, value }) => {
    const chapter = id === 'CHAP' ? id3Chapter.safeParse(value).data : undefined;
    if (!chapter) return [];
    return { title: z.string().catch('').parse(chapter.frames.get('TIT2')), startMs: chapter.info.startTime };
  });
}

/** `CHAPTER001=00:12:30.000`, with its title in `CHAPTER001NAME`. */
function inVorbisComments(tags: ITag[]): Mark[] {
  const starts = tags.filter(({ id }) => VORBIS_CHAPTER.test(id));
  if (starts.length === 0) return [];
  const texts = new Map(tags.map(({ id, value }) => [id, typeof value === 'string' ? value : '']));
  return starts.map(({ id }) => ({
    title: texts.get(`${id}NAME`) ?? '',
    startMs: (texts.get(id) ?? '').split(':').reduce((sum, part) => sum * 60 + Number(part), 0) * SECOND,
  }));
}

function writtenMarks({ native, format }: IAudioMetadata): Mark[] {
  const tags = Object.values(native).flat();
  const inTags = [...inId3(tags), ...inVorbisComments(tags)];
  if (inTags.length > 0) return inTags;
  return (format.chapters ?? []).map(({ title, start, timeScale = 1 }) => ({
    title,
    startMs: (start / timeScale) * SECOND,
  }));
}

/** A file's chapters, which together cover all of it, or none if it has fewer than two. */
export function marksOf(
  metadata: IAudioMetadata,
  durationMs: number,
  tidy: (text: string) => string,
): Mark[] {
  const starts = writtenMarks(metadata)
    .map(({ title, startMs }) => ({ title: tidy(title), startMs: Math.round(startMs) }))
    .filter(({ startMs }) => startMs >= 0 && startMs < durationMs)
    .sort((a, b) => a.startMs - b.startMs);
  const marks = starts
    .filter(({ startMs }, n) => (starts[n + 1]?.startMs ?? durationMs) - startMs >= SHORTEST_MS)
    .slice(0, MOST_CHAPTERS);
  if (marks.length < 2) return [];
  const byTitle = Map.groupBy(marks, ({ title }) => title);
  return marks.map(({ title, startMs }, n) => {
    const isRepeated = byTitle.get(title)?.length !== 1;
    const name = title === '' ? `Chapitre ${n + 1}` : isRepeated ? `${title} (${n + 1})` : title;
    return { title: name, startMs: n === 0 ? 0 : startMs };
  });
}
