import { Readable } from 'node:stream';
import yauzl from 'yauzl';
import { CHART_LIMITS } from '#shared/charts.ts';
import { readChunks } from '../../platform/drives/index.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { BadFile, checkFileSize, type OnRead, tooManyFiles } from './sheet.ts';

export interface Packed {
  path: string;
  size: number;
  read: () => AsyncGenerator<Buffer>;
}

export interface Archive {
  files: Packed[];
}

/** It keeps nothing open, so there is nothing to close. */
class DriveReader extends yauzl.RandomAccessReader {
  readonly #path: string;

  constructor(path: string) {
    super();
    this.#path = path;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(readChunks(this.#path, { start, end }), { objectMode: false });
  }
}

function explain(error: unknown): unknown {
  if (error instanceof BadFile || /^E[A-Z]+$/.test(systemCodeOf(error))) return error;
  return new BadFile('l’archive est endommagée ou incomplète.');
}

/** Nothing is unpacked to disk, and yauzl stops an entry that outgrows the size it declared. */
export async function openZip(
  source: { path: string; size: number } | Buffer,
  onRead: OnRead,
): Promise<Archive> {
  async function* read(from: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
    if (entry.isEncrypted()) throw new BadFile('l’archive est protégée par un mot de passe.');
    const chunks = async function* (): AsyncGenerator<Buffer> {
      try {
        yield* await from.openReadStreamPromise(entry);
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
    const opened = await (Buffer.isBuffer(source)
      ? yauzl.fromBufferPromise(source)
      : yauzl.fromRandomAccessReaderPromise(new DriveReader(source.path), source.size, { autoClose: false }));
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
    return { files };
  } catch (error) {
    throw explain(error);
  }
}
