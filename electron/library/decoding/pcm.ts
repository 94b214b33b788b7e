import type { OpenFile } from '../../platform/drives/blocking.ts';
import { type Frame, isSameStream, soundFramesOf } from '../formats/frames.ts';
import { type AudioSpan, findAudio, type ReadBytes } from '../scan/audioSpan.ts';
import { alacSettings, decodeAlac } from './alac.ts';

/** A stretch of sound, from -1 to 1. */
export interface Pcm {
  channelData: Float32Array[];
  sampleRate: number;
}

type Decode = (read: ReadBytes, span: AudioSpan, size: number) => AsyncGenerator<Pcm>;

interface StreamDecoder {
  decode: (bytes: Uint8Array) => Pcm;
  flush: () => Pcm;
  free: () => void;
}

const CHUNK_BYTES = 64 * 1024;
const FRAMES_AT_A_TIME = 100;
/** The size, name and version of the box that holds the settings of an Apple Lossless stream. */
const ALAC_BOX = Buffer.from('\0\0\0\x24alac\0\0\0\0', 'latin1');

/** These decoders want their header in one piece, and would take the tags that follow the sound for more of it. */
function* streamed(decoder: StreamDecoder, read: ReadBytes, { start, end }: AudioSpan): Generator<Pcm> {
  try {
    yield decoder.decode(read(0, start));
    for (let at = start; at < end; at += CHUNK_BYTES)
      yield decoder.decode(read(at, Math.min(CHUNK_BYTES, end - at)));
    yield decoder.flush();
  } finally {
    decoder.free();
  }
}

const wma: Decode = async function* (read, span) {
  yield* streamed(await (await import('@audio/decode-wma')).decoder(), read, span);
};

const aiff: Decode = async function* (read, span) {
  yield* streamed((await import('@audio/decode-aiff')).decoder(), read, span);
};

function* batchesOf(frames: Iterable<Frame>): Generator<[Frame, ...Frame[]]> {
  let batch: [Frame, ...Frame[]] | undefined;
  for (const frame of frames) {
    if (batch && batch.length < FRAMES_AT_A_TIME && isSameStream(batch[0], frame)) batch.push(frame);
    else {
      if (batch) yield batch;
      batch = [frame];
    }
  }
  if (batch) yield batch;
}

/** Each part of a joined file that differs from the one before gets a decoder of its own. */
const mpeg: Decode = async function* (read, span) {
  const { decoder } = await import('@audio/decode-mp3');
  let part: { first: Frame; decoder: Awaited<ReturnType<typeof decoder>> } | undefined;
  try {
    for (const batch of batchesOf(soundFramesOf(read, span))) {
      const [first] = batch;
      if (!part || !isSameStream(part.first, first)) {
        part?.decoder.free();
        part = { first, decoder: await decoder() };
      }
      const { channelData } = part.decoder.decode(Buffer.concat(batch.map(({ bytes }) => bytes)));
      yield { channelData, sampleRate: first.sampleRate };
    }
  } finally {
    part?.decoder.free();
  }
};

/** The front of a surround recording, with its centre shared between the two sides. */
function asStereo(channels: Float32Array[]): Float32Array[] {
  const [centre, ...others] = channels;
  if (!centre || channels.length <= 2) return channels;
  return others.slice(0, 2).map((side) => side.map((sample, n) => 0.6 * sample + 0.4 * (centre[n] ?? 0)));
}

const alac: Decode = async function* (read, { start, end }, size) {
  const boxes = Buffer.concat([read(0, start), read(end, size - end)]);
  const box = boxes.indexOf(ALAC_BOX);
  const { audioTrackOf, packetsOf } = await import('../formats/container.ts');
  const track = await audioTrackOf(read, size);
  if (box < 0 || !track) throw new Error('This MP4 file is not Apple Lossless');
  const settings = alacSettings(boxes.subarray(box + ALAC_BOX.length));
  const { sampleRate, channels } = settings;
  for await (const { data, duration } of packetsOf(track)) {
    let channelData: Float32Array[];
    try {
      channelData = decodeAlac(data, settings);
    } catch {
      // A scratch costs its own packet, and the places after it stay right.
      const samples = Math.min(Math.round(duration * sampleRate), settings.samplesPerPacket);
      channelData = Array.from({ length: channels }, () => new Float32Array(samples));
    }
    yield { channelData: asStereo(channelData), sampleRate };
  }
};

const DECODERS: Record<string, Decode> = {
  'audio/x-ms-wma': wma,
  'audio/aiff': aiff,
  'audio/mpeg': mpeg,
  'audio/mp4': alac,
};

/** The sound of a WMA, AIFF, MP3, MP2 or Apple Lossless file, a stretch at a time. For drive workers. */
export async function* pcmOf(file: Pick<OpenFile, 'read' | 'size'>): AsyncGenerator<Pcm> {
  const size = file.size();
  const span = findAudio(file.read, size);
  const decode = DECODERS[span.mime];
  if (!decode) throw new Error(`No decoder for ${span.mime}`);
  for await (const pcm of decode(file.read, span, size)) if (pcm.channelData[0]?.length) yield pcm;
}
