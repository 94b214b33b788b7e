import {
  Logging,
  LogLevel,
  type EncodedPacket,
  EncodedPacketSink,
  FLAC,
  Input,
  type InputAudioTrack,
  MATROSKA,
  MP4,
  OGG,
  QTFF,
  StreamSource,
  WEBM,
} from 'mediabunny';
import type { ReadBytes } from '../scan/audioSpan.ts';

// It warns of each codec that it cannot name, though it reads their packets all the same.
Logging.level = LogLevel.Errors;

/** The sound of an MP4, WebM, FLAC or Ogg file, as packets. */
export function audioTrackOf(read: ReadBytes, size: number): Promise<InputAudioTrack | null> {
  const source = new StreamSource({
    getSize: () => size,
    read: (start, end) => read(start, end - start),
    prefetchProfile: 'fileSystem',
  });
  return new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA, FLAC, OGG] }).getPrimaryAudioTrack();
}

export const packetsOf = (track: InputAudioTrack): AsyncIterable<EncodedPacket> =>
  new EncodedPacketSink(track).packets();

/** For a recording whose header was written before its length was known. */
export async function secondsToLastPacket(read: ReadBytes, size: number): Promise<number | undefined> {
  return (await audioTrackOf(read, size))?.computeDuration();
}
