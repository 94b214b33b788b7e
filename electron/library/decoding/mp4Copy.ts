import {
  EncodedAudioPacketSource,
  EncodedPacket,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  type StreamTargetChunk,
} from 'mediabunny';
import { type Frame, HEADER_BYTES } from '../formats/frames.ts';
import type { WriteBytes } from './wavCopy.ts';

/** What MP4 says once for a whole AAC stream, and a raw file in each frame's header: its profile, rate and channels. */
function aacDescription({ bytes, channels }: Frame): Uint8Array {
  const profile = (bytes.readUInt8(2) >> 6) + 1;
  const rateIndex = (bytes.readUInt8(2) >> 2) & 15;
  return Uint8Array.of((profile << 3) | (rateIndex >> 1), ((rateIndex & 1) << 7) | (channels << 3));
}

/** An AAC frame loses its header, and the checksum that may follow. */
const payloadOf = ({ layer, bytes }: Frame): Uint8Array =>
  layer === 0 ? bytes.subarray(HEADER_BYTES + (bytes.readUInt8(1) & 1 ? 0 : 2)) : bytes;

/** Writes MP3 or AAC frames, as they are, into an MP4 file. */
export async function writeMp4(frames: Iterator<Frame, undefined>, write: WriteBytes): Promise<void> {
  const first = frames.next().value;
  if (!first) throw new Error('The file holds no sound');
  const sink = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => write(data, position),
  });
  const target = new StreamTarget(sink, { chunked: true, chunkSize: 2 ** 20 });
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: false }), target });
  const track = new EncodedAudioPacketSource(first.layer === 0 ? 'aac' : 'mp3');
  output.addAudioTrack(track);
  await output.start();

  const codec =
    first.layer === 0 ? { codec: 'mp4a.40.2', description: aacDescription(first) } : { codec: 'mp3' };
  const decoderConfig = { ...codec, sampleRate: first.sampleRate, numberOfChannels: first.channels || 2 };
  let seconds = 0;
  for (let frame: Frame | undefined = first; frame; frame = frames.next().value) {
    const duration = frame.samples / frame.sampleRate;
    const packet = new EncodedPacket(payloadOf(frame), 'key', seconds, duration);
    await track.add(packet, frame === first ? { decoderConfig } : undefined);
    seconds += duration;
  }
  await output.finalize();
}
