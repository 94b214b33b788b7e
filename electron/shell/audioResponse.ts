import { askDriveQuickly, readChunks } from '../platform/drives/index.ts';
import type { PermittedFile } from '../playback/windowOutput.ts';

async function watched<T>(file: PermittedFile, reading: Promise<T>): Promise<T> {
  try {
    const result = await reading;
    file.onRead?.(null);
    return result;
  } catch (error) {
    file.onRead?.({ error });
    throw error;
  }
}

/** Of a file that is still arriving, each part is read once it is there. */
async function* chunksOf(
  { path, arrival }: PermittedFile,
  from: number,
  to: number,
): AsyncGenerator<Uint8Array, undefined> {
  for (let start = from; start < to;) {
    const end = Math.min(to, (await arrival?.writtenPast(start)) ?? to);
    yield* readChunks(path, { start, end, ask: askDriveQuickly });
    start = end;
  }
}

function bytesOf(file: PermittedFile, start: number, last: number): ReadableStream<Uint8Array> {
  const chunks = chunksOf(file, start, last + 1);
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await watched(file, chunks.next());
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

/** Seeking needs byte ranges. */
export async function audioResponse(file: PermittedFile, range: string | null): Promise<Response> {
  const { size } = file.arrival ?? (await watched(file, askDriveQuickly('stat', file.path)));
  const [, from = '0', to = ''] = /^bytes=(\d+)-(\d*)$/.exec(range ?? '') ?? [];
  const start = Number(from);
  const end = Math.min(to === '' ? size : Number(to), size - 1);
  if (start > end)
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
  return new Response(bytesOf(file, start, end), {
    status: 206,
    headers: {
      'Content-Type': file.mime,
      'Content-Length': String(end - start + 1),
      'Content-Range': `bytes ${start}-${end}/${size}`,
      'Accept-Ranges': 'bytes',
      'Cache-Control': 'no-store',
    },
  });
}
