import { askDrive, readChunks } from '../../platform/drives/index.ts';
import type { ChosenFile } from './gather.ts';
import type { OnRead, Sheet } from './sheet.ts';
import { textSheet } from './text.ts';

const ZIP_SIGNATURE = /^504b(0304|0506)/;

async function* bytesOf(path: string, onRead: OnRead): AsyncGenerator<Buffer> {
  for await (const chunk of readChunks(path)) {
    onRead(chunk.length);
    yield chunk;
  }
}

/** The tables in a file, told apart by content rather than by extension. */
export async function* sheetsOf(file: ChosenFile, onRead: OnRead): AsyncGenerator<Sheet, void, void> {
  const signature = Buffer.from(await askDrive('read', file.path, 0, 4));
  if (ZIP_SIGNATURE.test(signature.toString('hex')))
    yield* (await import('./archive.ts')).archiveSheets(file, onRead);
  else yield textSheet(file.name, file.incidental, bytesOf(file.path, onRead));
}
