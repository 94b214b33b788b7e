import { once } from 'node:events';
import type { Readable } from 'node:stream';
import yauzl from 'yauzl';
import { CHART_LIMITS } from '#shared/charts.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { BadFile, checkFileSize, type OnRead, tooManyFiles } from './sheet.ts';

export interface Packed {
  path: string;
  size: number;
  read: () => AsyncGenerator<Buffer>;
}

export interface Archive {
  files: Packed[];
  close: () => Promise<void>;
}

function explain(error: unknown): unknown {
  if (error instanceof BadFile || /^E[A-Z]+$/.test(systemCodeOf(error))) return error;
  return new BadFile('l’archive est endommagée ou incomplète.');
}

/** Nothing is unpacked to disk, and yauzl stops an entry that outgrows the size it declared. */
export async function openZip(source: string | Buffer, onRead: OnRead): Promise<Archive> {
  let zip: yauzl.ZipFile | undefined;
  const streams: Readable[] = [];

  async function close(): Promise<void> {
    if (!zip || typeof source !== 'string') return;
    const closed = once(zip, 'close');
    // yauzl keeps the file open for any entry that was not read to its end, as a refused one is.
    for (const stream of streams) stream.destroy();
    zip.close();
    await closed;
  }

  async function* read(from: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
    if (entry.isEncrypted()) throw new BadFile('l’archive est protégée par un mot de passe.');
    const chunks = async function* (): AsyncGenerator<Buffer> {
      try {
        const stream = await from.openReadStreamPromise(entry);
        streams.push(stream);
        yield* stream;
      } catch (error) {
        throw explain(error);
      }
    };
    for await (const chunk of chunks()) {
      onRead((chunk.length * entry.compressedSize) / entry.uncompressedSize);
      yield chunk;
    }
  }

  try {
    const opened = await (typeof source === 'string'
      ? yauzl.openPromise(source, { autoClose: false })
      : yauzl.fromBufferPromise(source));
    zip = opened;
    if (opened.entryCount > CHART_LIMITS.files) throw tooManyFiles();
    const entries = await Array.fromAsync(opened.eachEntry());
    checkFileSize(
      entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
      'une fois décompressé, son contenu',
    );
    const files = entries.map((entry) => ({
      path: entry.fileName,
      size: entry.uncompressedSize,
      read: () => read(opened, entry),
    }));
    return { files, close };
  } catch (error) {
    await close();
    throw explain(error);
  }
}
