import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { AppError } from '#shared/errors.ts';
import type { Clock } from '../../platform/clock.ts';
import { systemCodeOf, toFailure } from '../../platform/failures.ts';
import type { Copy } from './copies.ts';
import { EPISODE_LIMITS, type EpisodeFile } from './episodeFile.ts';
import { DownloadError } from './failures.ts';
import { type Format, formatOf, HEAD_BYTES } from './firstBytes.ts';
import { measure } from './measure.ts';

/** Radio France redirects an episode that it keeps for its own app to this nine-second message. */
const WITHHELD = /\/app_rf_redirect\.mp3(\?|$)/;
/** With no announced size, a file that holds less than this share of what it should was cut. */
const WHOLE_SHARE = 0.9;

/** A guarded GET whose redirections are followed and whose body is unread. It rejects with an `AppError`. */
export type RequestAudio<Episode> = (episode: Episode, signal: AbortSignal) => Promise<Response>;

export interface Progress {
  /** Bytes that can be read from the file. */
  written: number;
  /** Null when the server does not announce it. */
  size: number | null;
  /** Null until the first bytes have come. */
  format: Format | null;
}

interface Job<Episode> {
  episode: Episode;
  path: string;
  signal: AbortSignal;
  /** Called before the first byte is written. It rejects if there is no room. */
  reserve: (size: number | null) => Promise<void>;
  onProgress: (progress: Progress) => void;
}

function announcedSize({ headers }: Response): number | null {
  if ((headers.get('content-encoding') ?? 'identity') !== 'identity') return null;
  // No range is asked for, yet a cache may answer with one: the size that counts is the whole file's.
  return Number(headers.get('content-range')?.split('/')[1] ?? headers.get('content-length')) || null;
}

function diskFailure(error: unknown): AppError {
  if (/^(ENOSPC|EDQUOT)$/.test(systemCodeOf(error))) return new DownloadError('diskFull', error);
  const { code, message } = toFailure(error);
  return new AppError(code, message, { concerns: 'item', cause: error });
}

async function receive(
  response: Response,
  file: FileHandle,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Progress> {
  let progress: Progress = { written: 0, size: announcedSize(response), format: null };
  let head = Buffer.alloc(0);

  async function write(chunk: Uint8Array): Promise<void> {
    const written = progress.written + chunk.length;
    if (written > EPISODE_LIMITS.bytes) throw new DownloadError('tooLarge');
    if (!progress.format) head = Buffer.concat([head, chunk.subarray(0, HEAD_BYTES)]);
    const format = progress.format ?? formatOf(head);
    if (format === 'webPage') throw new DownloadError('webPage');
    await file.appendFile(chunk).catch((error: unknown) => Promise.reject(diskFailure(error)));
    progress = { ...progress, written, format: written >= HEAD_BYTES ? format : null };
    onProgress(progress);
  }

  await response.body
    ?.pipeTo(new WritableStream({ write }), { signal })
    .catch((error: unknown) =>
      Promise.reject(error instanceof AppError ? error : new DownloadError('cut', error)),
    );
  if (progress.size !== null && progress.written !== progress.size) throw new DownloadError('cut');
  await file.sync();
  return progress;
}

/**
 * Writes one response to `path`, from its first byte. A download is never resumed: inserted adverts make each
 * response another file.
 */
export async function download<Episode extends EpisodeFile>(
  { clock, request }: { clock: Clock; request: RequestAudio<Episode> },
  { episode, path, reserve, onProgress, ...job }: Job<Episode>,
): Promise<Copy> {
  const limits = new AbortController();
  const signal = AbortSignal.any([job.signal, limits.signal]);
  const expectBytes = () =>
    clock.after(EPISODE_LIMITS.silenceMs, () => limits.abort(new DownloadError('cut')));
  const endDeadline = clock.after(EPISODE_LIMITS.timeMs, () => limits.abort(new DownloadError('tooSlow')));
  let stopExpecting = expectBytes();
  try {
    const response = await request(episode, signal);
    if (WITHHELD.test(response.url)) throw new DownloadError('withheld');
    if ((announcedSize(response) ?? 0) > EPISODE_LIMITS.bytes) throw new DownloadError('tooLarge');
    await reserve(announcedSize(response));
    await mkdir(dirname(path), { recursive: true });
    const file = await open(path, 'wx');
    const { written, size, format } = await receive(response, file, signal, (progress) => {
      stopExpecting();
      stopExpecting = expectBytes();
      onProgress(progress);
    }).finally(() => file.close());
    stopExpecting();

    const measures = format && (await measure(path, signal));
    if (!measures) throw new DownloadError('notAudio');
    // With neither a size nor chunks, a cut looks like the end: only the sound's length can tell them apart.
    const endIsSure = size !== null || response.headers.has('transfer-encoding');
    const isShort =
      written < measures.soundBytes * WHOLE_SHARE || measures.durationMs < episode.durationMs * WHOLE_SHARE;
    if (!endIsSure && isShort) throw new DownloadError('cut');
    const { uri, showUri } = episode;
    return {
      uri,
      showUri,
      path,
      mime: format.mime,
      size: written,
      durationMs: measures.durationMs,
      savedAt: clock.now(),
    };
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof AppError ? error : diskFailure(error);
  } finally {
    stopExpecting();
    endDeadline();
    // Closes the connection of a response that was refused unread.
    limits.abort();
  }
}
