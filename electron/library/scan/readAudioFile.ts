import type { BadFileReason } from '#shared/contract/library.ts';
import { withFile } from '../../platform/drives/blocking.ts';
import { digest } from '../identity.ts';
import type { FileRow } from '../indexFile.ts';
import { type AudioSpan, findAudio } from './audioSpan.ts';
import { nameFile } from './naming.ts';
import { frontCover, isMarkedExplicit, parseTags } from './tags.ts';
import type { FoundFile } from './walk.ts';

/** Tags are read into memory whole. This leaves room for the sample table of a very long audiobook. */
const MAX_TAG_BYTES = 48 * 2 ** 20;
const SAMPLE_BYTES = 8192;
/** Inside containers that we read, but Chromium has no decoder for them, or they are locked. */
const UNPLAYABLE_CODEC = /alac|speex|adpcm|drms|aavd|enca|e?[ac]c-3/i;

/** Finds the audio, and fingerprints its length, its start, its middle and its end. */
function sample({ path, size }: FoundFile): AudioSpan & { sound: string } {
  return withFile(path, ({ read }) => {
    const span = findAudio(read, size);
    const length = Math.max(0, (span.stableEnd ?? span.end) - span.start);
    const taken = Math.min(length, SAMPLE_BYTES);
    const samples = [0, 0.5, 1].map((share) =>
      read(span.start + Math.floor((length - taken) * share), taken),
    );
    return { ...span, sound: digest(String(span.end - span.start), ...samples) };
  });
}

async function describe(file: FoundFile): Promise<FileRow | BadFileReason> {
  if (file.size === 0) return 'empty';
  const { mime, start, end, truncated, sound } = sample(file);
  if (truncated) return 'truncated';
  if (file.size - (end - start) > MAX_TAG_BYTES) return 'oversizedTags';

  const metadata = await parseTags(file.path, mime, { duration: true });
  const { duration, codec = '' } = metadata.format;
  if (UNPLAYABLE_CODEC.test(codec)) return 'unsupported';
  if (!duration || !Number.isSafeInteger(Math.ceil(duration * 1000)) || duration < 0) return 'notAudio';
  const names = nameFile(file.path, file.root, sound, metadata.common);
  const picture = frontCover(metadata);
  return {
    ...names,
    path: file.path,
    stamp: file.stamp,
    sound,
    mime,
    explicit: Number(isMarkedExplicit(metadata)),
    durationMs: Math.ceil(duration * 1000),
    picture: picture ? digest(picture.data) : null,
  };
}

/** The file's row in the index, or why it has none. */
export function readAudioFile(file: FoundFile): Promise<FileRow | BadFileReason> {
  return describe(file).catch((error: unknown) =>
    error instanceof Error && 'syscall' in error ? 'unreadable' : 'notAudio',
  );
}
