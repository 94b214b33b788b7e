import { type Frame, HEADER_BYTES } from '../formats/frames.ts';
import type { WriteBytes } from './wavCopy.ts';

// A general muxer keeps an object for each frame, and a book of ten hours has over a million. This keeps their sizes.

const FRAMES_PER_CHUNK = 256;
const UNIT = 0x10000;
const IDENTITY_MATRIX = [UNIT, 0, 0, 0, UNIT, 0, 0, 0, 0x4000 * UNIT];
/** Begins a box whose times take 64 bits. */
const VERSION_1 = 0x01000000;
const CODEC = { aac: 0x40, mpeg1: 0x6b, mpeg2: 0x69 };

const words = (values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer).swap32();
const twoWords = (value: number): number[] => [Math.floor(value / 2 ** 32), value % 2 ** 32];

/** A list of numbers stands for 32-bit words. */
function box(name: string, ...parts: (Buffer | number[])[]): Buffer {
  const body = Buffer.concat(parts.map((part) => (Array.isArray(part) ? words(part) : part)));
  return Buffer.concat([words([8 + body.length]), Buffer.from(name), body]);
}

const FILE_TYPE = box('ftyp', Buffer.from('isom\0\0\0\0isommp41'));

/** What MP4 says once for a whole stream. A raw AAC file repeats its profile, rate and channels in each header. */
function description({ layer, samples, bytes, channels, sampleRate }: Frame): Buffer {
  const tagged = (tag: number, ...content: number[]): number[] => [tag, content.length, ...content];
  const [profile, rateIndex] = [(bytes.readUInt8(2) >> 6) + 1, (bytes.readUInt8(2) >> 2) & 15];
  const aac =
    layer === 0 ? tagged(5, (profile << 3) | (rateIndex >> 1), ((rateIndex & 1) << 7) | (channels << 3)) : [];
  const codec = layer === 0 ? CODEC.aac : samples === 1152 ? CODEC.mpeg1 : CODEC.mpeg2;
  const stream = tagged(3, 0, 1, 0, ...tagged(4, codec, 0x15, ...Buffer.alloc(11), ...aac), ...tagged(6, 2));
  const format = [0, 1, 0, 0, (channels || 2) * UNIT + 16, 0, sampleRate < UNIT ? sampleRate * UNIT : 0];
  return box('mp4a', format, box('esds', [0], Buffer.from(stream)));
}

function tables(first: Frame, sizes: number[], chunkOffsets: number[]): Buffer {
  const rest = sizes.length % FRAMES_PER_CHUNK;
  const chunkRuns = [
    ...(sizes.length >= FRAMES_PER_CHUNK ? [[1, FRAMES_PER_CHUNK, 1]] : []),
    ...(rest > 0 ? [[chunkOffsets.length, rest, 1]] : []),
  ];
  return box(
    'stbl',
    box('stsd', [0, 1], description(first)),
    box('stts', [0, 1, sizes.length, first.samples]),
    box('stsc', [0, chunkRuns.length], ...chunkRuns),
    box('stsz', [0, 0, sizes.length], sizes),
    box('stco', [0, chunkOffsets.length], chunkOffsets),
  );
}

function movie(first: Frame, sizes: number[], chunkOffsets: number[]): Buffer {
  const undated = [0, 0, 0, 0];
  const duration = twoWords(sizes.length * first.samples);
  const timing = [VERSION_1, ...undated, first.sampleRate, ...duration];
  const fullVolume = 0x100 * UNIT;
  const inThisFile = box('dinf', box('dref', [0, 1], box('url ', [1])));
  return box(
    'moov',
    box('mvhd', timing, [UNIT, fullVolume, 0, 0], IDENTITY_MATRIX, Buffer.alloc(24), [2]),
    box(
      'trak',
      box('tkhd', [VERSION_1 + 3], undated, [1, 0], duration, [0, 0, 0, fullVolume], IDENTITY_MATRIX, [0, 0]),
      box(
        'mdia',
        box('mdhd', timing, [0]),
        box('hdlr', [0, 0], Buffer.from('soun'), Buffer.alloc(13)),
        box('minf', box('smhd', [0, 0]), inThisFile, tables(first, sizes, chunkOffsets)),
      ),
    ),
  );
}

/** An AAC frame loses its header, and the checksum that may follow. */
const payloadOf = ({ layer, bytes }: Frame): Buffer =>
  layer === 0 ? bytes.subarray(HEADER_BYTES + (bytes.readUInt8(1) & 1 ? 0 : 2)) : bytes;

/** Writes MP3 or AAC frames, as they are, into an MP4 file. */
export function writeMp4(frames: Iterable<Frame>, write: WriteBytes): void {
  const sizes: number[] = [];
  const chunkOffsets: number[] = [];
  const chunk: Buffer[] = [];
  let first: Frame | undefined;
  let position = FILE_TYPE.length + 8;

  function endChunk(): void {
    const bytes = Buffer.concat(chunk.splice(0));
    chunkOffsets.push(position);
    write(bytes, position);
    position += bytes.length;
  }

  for (const frame of frames) {
    if (chunk.length === FRAMES_PER_CHUNK) endChunk();
    first ??= frame;
    const payload = payloadOf(frame);
    chunk.push(payload);
    sizes.push(payload.length);
  }
  if (!first) throw new Error('The file holds no sound');
  endChunk();
  write(Buffer.concat([FILE_TYPE, words([position - FILE_TYPE.length]), Buffer.from('mdat')]), 0);
  write(movie(first, sizes, chunkOffsets), position);
}
