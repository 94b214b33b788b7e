import { MINUTE } from '#shared/calendar.ts';
import type { AudioRequest, OpenedAudio } from '../../catalogue/source.ts';
import { isNoAnswer } from '../../platform/drives/noAnswer.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import type { Log } from '../../platform/log.ts';
import type { IndexedAudio } from '../files/audioFile.ts';
import type { Copies } from './copies.ts';

/** A rough seek misses by about a 256th of the file: under a second, up to this length. */
const ROUGH_IS_ENOUGH_MS = 3 * MINUTE;

/** A song is not resumed, and keeps the summary that lets it join the next one without a gap. */
function copyNeeded({ access, isStory, span, durationMs }: IndexedAudio): 'decode' | 'rewrap' | null {
  if (access !== 'rough') return access === 'direct' ? null : access;
  return span || (isStory && durationMs > ROUGH_IS_ENOUGH_MS) ? 'rewrap' : null;
}

/** The file itself, or a copy of it if the window needs one. Null when it cannot be decoded. */
export async function openPlayable(
  { copies, log }: { copies: Copies; log: Log },
  file: IndexedAudio,
  request: AudioRequest,
): Promise<OpenedAudio | null> {
  const { path, mime, stamp, span } = file;
  const itself = { path, mime, ...(span && { span }), release() {} };
  const access = copyNeeded(file);
  if (!access) return itself;
  try {
    return { ...itself, ...(await copies.open({ path, stamp, access }, request)) };
  } catch (error) {
    if (request.signal.aborted || isNoAnswer(error)) throw error;
    log.warn(`Could not ${access} a file`, error);
    // With rough seeks, it is better than silence.
    if (access === 'rewrap') return itself;
    if (systemCodeOf(error) === 'ENOSPC') throw error;
    return null;
  }
}
