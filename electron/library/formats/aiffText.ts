import type { IAudioMetadata } from 'music-metadata';
import { findAudio, type ReadBytes } from '../scan/audioSpan.ts';

/** The tag reader drops the top bit of each byte in an AIFF file's own name and author, so that "é" becomes "C)". */
export function restoreAiffAccents({ common }: IAudioMetadata, read: ReadBytes, size: number): void {
  const header = read(0, Math.min(findAudio(read, size).start, 4096));
  const stripped = Buffer.from(header.map((byte) => byte & 0x7f));
  const restored = (text: string): string => {
    const at = stripped.indexOf(text);
    return at < 0 ? text : header.toString('latin1', at, at + text.length);
  };
  common.title &&= restored(common.title);
  common.artist &&= restored(common.artist);
  common.artists &&= common.artists.map(restored);
}
