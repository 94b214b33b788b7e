import {
  AbstractRandomAccessTokenizer,
  EndOfStreamError,
  type INormalizedReadChunkOptions,
  type IRandomAccessFileInfo,
} from 'strtok3';
import type { OpenFile } from '../../platform/drives/blocking.ts';

/** Feeds music-metadata from this thread. Its own reader uses the threads that the whole process shares. */
export class DriveTokenizer extends AbstractRandomAccessTokenizer {
  readonly fileInfo: IRandomAccessFileInfo;
  readonly #file: OpenFile;

  constructor(file: OpenFile, mimeType: string) {
    super();
    this.#file = file;
    this.fileInfo = { size: file.size(), mimeType };
  }

  protected async readAt(
    target: Uint8Array,
    { position, length, mayBeLess }: INormalizedReadChunkOptions,
  ): Promise<number> {
    const count = this.#file.readInto(target.subarray(0, length), position);
    if (count < length && !mayBeLess) throw new EndOfStreamError();
    return count;
  }
}
