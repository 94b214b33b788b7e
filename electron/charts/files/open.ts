import { type FileHandle, open } from 'node:fs/promises';
import type { ChosenFile } from './gather.ts';
import type { OnRead, Sheet } from './sheet.ts';
import { textSheet } from './text.ts';

const ZIP_SIGNATURE = /^504b(0304|0506)/;

async function* bytesOf(handle: FileHandle, onRead: OnRead): AsyncGenerator<Buffer> {
  const chunks: AsyncIterable<Buffer> = handle.createReadStream({ start: 0, autoClose: false });
  for await (const chunk of chunks) {
    onRead(chunk.length);
    yield chunk;
  }
}

/**
 * The tables in a file, told apart by content rather than by extension.
 * The file is closed by the time this ends: Windows lets nobody move or delete an open one.
 */
export async function* sheetsOf(file: ChosenFile, onRead: OnRead): AsyncGenerator<Sheet, void, void> {
  const handle = await open(file.path);
  try {
    const { buffer: signature } = await handle.read(Buffer.alloc(4), 0, 4, 0);
    if (ZIP_SIGNATURE.test(signature.toString('hex')))
      yield* (await import('./archive.ts')).archiveSheets(file, onRead);
    else yield textSheet(file.name, file.incidental, bytesOf(handle, onRead));
  } finally {
    await handle.close();
  }
}
