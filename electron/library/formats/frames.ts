import { afterId3, type AudioSpan, type ReadBytes } from '../scan/audioSpan.ts';

// MP3, MP2 and raw AAC files are a run of frames, each behind a header that gives its size. Nothing else in them can
// be trusted for a length or a place.

export interface FrameHeader {
  /** 3 for MP3, 2 for MP2, 0 for AAC. */
  layer: number;
  sampleRate: number;
  channels: number;
  samples: number;
  /** Zero for AAC, whose frames give none. */
  bitrate: number;
  size: number;
}

export interface Frame extends FrameHeader {
  position: number;
  /** With its header. */
  bytes: Buffer;
}

/** The silent frame in which an encoder sums up what it wrote. */
export interface Summary {
  isConstant: boolean;
  frames: number | null;
  bytes: number | null;
}

export const HEADER_BYTES = 7;
const ID3V1_BYTES = 128;

/** As numbers, since every frame of a book is held against them. */
const [XING, INFO, VBRI] = ['Xing', 'Info', 'VBRI'].map((name) => Buffer.from(name).readUInt32BE());

const MPEG_RATES = [44100, 48000, 32000];
const AAC_RATES = [96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350];
const LOW_KBPS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const KBPS: Record<number, number[]> = {
  2: [0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  3: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
};

function aacHeader(bytes: Buffer, word: number): FrameHeader | null {
  const sampleRate = AAC_RATES[(word >> 10) & 15];
  const size = (bytes.readUIntBE(3, 3) >> 5) & 0x1fff;
  if (!sampleRate || size <= HEADER_BYTES) return null;
  return { layer: 0, sampleRate, channels: (word >> 6) & 7, samples: 1024, bitrate: 0, size };
}

export function headerOf(bytes: Buffer): FrameHeader | null {
  if (bytes.length < HEADER_BYTES || bytes[0] !== 0xff) return null;
  const word = bytes.readUInt32BE(0);
  if (((word >> 16) & 0xf6) === 0xf0) return aacHeader(bytes, word);
  const layer = 4 - ((word >> 17) & 3);
  // MPEG 2.5, none, 2 and 1.
  const rateDivisor = [4, 0, 2, 1][(word >> 19) & 3];
  const fullRate = MPEG_RATES[(word >> 10) & 3];
  const kbps = KBPS[layer] && (rateDivisor === 1 ? KBPS[layer] : LOW_KBPS)[(word >> 12) & 15];
  if (word >>> 21 !== 0x7ff || !rateDivisor || !fullRate || !kbps) return null;
  const sampleRate = fullRate / rateDivisor;
  const samples = layer === 3 && rateDivisor > 1 ? 576 : 1152;
  const size = Math.floor((samples * kbps * 125) / sampleRate) + ((word >> 9) & 1);
  return {
    layer,
    sampleRate,
    channels: ((word >> 6) & 3) === 3 ? 1 : 2,
    samples,
    bitrate: kbps * 1000,
    size,
  };
}

export const isSameStream = (a: FrameHeader, b: FrameHeader): boolean =>
  a.layer === b.layer && a.sampleRate === b.sampleRate && a.channels === b.channels;

export function summaryIn({ layer, samples, channels, bytes }: Frame): Summary | null {
  if (layer !== 3) return null;
  const at = samples === 1152 ? (channels === 1 ? 21 : 36) : channels === 1 ? 13 : 21;
  const name = bytes.length >= at + 16 ? bytes.readUInt32BE(at) : 0;
  if (name === XING || name === INFO) {
    const flags = bytes.readUInt32BE(at + 4);
    return {
      isConstant: name === INFO,
      frames: flags & 1 ? bytes.readUInt32BE(at + 8) : null,
      bytes: (flags & 3) === 3 ? bytes.readUInt32BE(at + 12) : null,
    };
  }
  if (bytes.length < 54 || bytes.readUInt32BE(36) !== VBRI) return null;
  return { isConstant: false, frames: bytes.readUInt32BE(50), bytes: bytes.readUInt32BE(46) };
}

/** Serves small reads from larger ones. */
function buffered(read: ReadBytes, chunkBytes: number): ReadBytes {
  let chunk: Buffer = Buffer.alloc(0);
  let from = 0;
  return (position, length) => {
    if (position < from || position + length > from + chunk.length)
      chunk = read((from = position), Math.max(length, chunkBytes));
    return chunk.subarray(position - from, position - from + length);
  };
}

/** Every frame, passing over what lies between the parts of a joined file, and over damage. */
export function* framesOf(
  readFile: ReadBytes,
  { start, end }: Pick<AudioSpan, 'start' | 'end'>,
  chunkBytes = 2 ** 20,
): Generator<Frame, undefined> {
  const read = buffered(readFile, chunkBytes);

  /** Any bytes may look like one header, but not like three in a row. */
  function isFollowed(header: FrameHeader, position: number, times: number): boolean {
    const after = position + header.size;
    if (times === 0 || after === end) return true;
    const next = headerOf(read(after, HEADER_BYTES));
    return next !== null && isSameStream(header, next) && isFollowed(next, after, times - 1);
  }

  function nextCandidate(position: number): number {
    if (read(position, 3).toString('latin1') === 'TAG') return position + ID3V1_BYTES;
    const afterTags = afterId3(read, position);
    if (afterTags > position && afterTags < end) return afterTags;
    const ahead = read(position + 1, 512);
    const sync = ahead.indexOf(0xff);
    return position + 1 + (sync < 0 ? ahead.length : sync);
  }

  let previous: FrameHeader | null = null;
  for (let position = start; position + HEADER_BYTES <= end;) {
    const header = headerOf(read(position, HEADER_BYTES));
    const isWhole = header && position + header.size <= end;
    if (isWhole && ((previous && isSameStream(previous, header)) || isFollowed(header, position, 2))) {
      yield Object.assign(header, { position, bytes: read(position, header.size) });
      position += header.size;
      previous = header;
    } else {
      position = nextCandidate(position);
      previous = null;
    }
  }
}

/** The frames that hold sound. */
export function soundFramesOf(read: ReadBytes, span: AudioSpan): IteratorObject<Frame, undefined> {
  return framesOf(read, span).filter((frame) => !summaryIn(frame));
}
