import type { BadFileReason } from '#shared/contract/library.ts';
import { openFile } from '../../platform/drives/blocking.ts';
import { marksOf } from '../chapters/marks.ts';
import { isFramed, measure } from '../formats/measure.ts';
import { digest } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { type AudioSpan, findAudio, type ReadBytes } from './audioSpan.ts';
import { nameFile } from './naming.ts';
import { frontCover, isMarkedExplicit, parseTags } from './tags.ts';
import { asTyped } from './tagText.ts';
import type { FoundFile } from './walk.ts';

/** Tags are read into memory whole. This leaves room for the sample table of a very long audiobook. */
const MAX_TAG_BYTES = 48 * 2 ** 20;
const SAMPLE_BYTES = 8192;

/** Finds the audio, and fingerprints its length, its start, its middle and its end. */
function sample(read: ReadBytes, size: number): AudioSpan & { sound: string } {
  const span = findAudio(read, size);
  const length = Math.max(0, (span.stableEnd ?? span.end) - span.start);
  const taken = Math.min(length, SAMPLE_BYTES);
  const samples = [0, 0.5, 1].map((share) => read(span.start + Math.floor((length - taken) * share), taken));
  return { ...span, sound: digest(String(span.end - span.start), ...samples) };
}

let lastPicture: { bytes: Uint8Array; key: string } | undefined;

/** The tracks of an album carry one cover, and comparing it is far quicker than hashing it again. */
function keyOf(bytes: Uint8Array): string {
  if (!lastPicture || Buffer.compare(bytes, lastPicture.bytes) !== 0)
    lastPicture = { bytes, key: digest(bytes) };
  return lastPicture.key;
}

async function describe(file: FoundFile, read: ReadBytes): Promise<FileRow | BadFileReason> {
  const span = sample(read, file.size);
  const { mime, start, end, truncated, sound } = span;
  if (truncated) return 'truncated';
  if (file.size - (end - start) > MAX_TAG_BYTES) return 'oversizedTags';

  const duration = !isFramed(mime);
  // A book whose table of chapters is damaged still plays in one piece.
  const metadata = await parseTags(file.path, mime, { duration, includeChapters: true }).catch(() =>
    parseTags(file.path, mime, { duration }),
  );
  const measured = await measure(read, file.size, span, metadata.format);
  if (typeof measured === 'string') return measured;
  const marks = marksOf(metadata, measured.durationMs, asTyped);
  const names = nameFile(file.path, file.root, sound, metadata, marks.length > 0);
  const picture = frontCover(metadata);
  return {
    ...names,
    path: file.path,
    stamp: file.stamp,
    sound,
    mime,
    explicit: Number(isMarkedExplicit(metadata)),
    ...measured,
    chapters: marks.length > 0 ? JSON.stringify(marks) : null,
    picture: picture ? keyOf(picture.data) : null,
  };
}

/** The file's row in the index, or why it has none. */
export async function readAudioFile(file: FoundFile): Promise<FileRow | BadFileReason> {
  if (file.size === 0) return 'empty';
  try {
    const { read, close } = openFile(file.path);
    return await describe(file, read).finally(close);
  } catch (error) {
    return error instanceof Error && 'syscall' in error ? 'unreadable' : 'notAudio';
  }
}
