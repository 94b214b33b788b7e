import type { IFormat } from 'music-metadata';
import type { BadFileReason } from '#shared/contract/library.ts';
import type { AudioSpan, ReadBytes } from '../scan/audioSpan.ts';
import { type Access, MAX_COPY_BYTES } from './access.ts';
import { framedLength, type Length } from './framedLength.ts';

/** Inside containers that we read, but with no decoder here or in Chromium. */
const UNPLAYABLE_CODEC = /speex|adpcm|[ae]c-?3|dts|truehd|samr|sawb|wavpack|mpeg\/l2|mace|gsm/i;
const LOCKED_CODEC = /drms|aavd|enca/i;
/** The first halves of the GUIDs of the three objects that announce an encrypted WMA file. */
const WMA_LOCKS = ['fbb3112223bdd211', '14e68a292226174c', '338505438169e649'];
const WMA_AUDIO_STREAM = '409e69f84d5bcf11';
/** Versions 1 and 2, Pro and Lossless, but not Voice. */
const WMA_CODECS = [0x160, 0x161, 0x162, 0x163];

/** These give their length by their frames, so the tag reader need not look for it. */
export const isFramed = (mime: string): boolean => mime === 'audio/mpeg' || mime === 'audio/aac';

type Format = Pick<
  IFormat,
  'duration' | 'codec' | 'hasAudio' | 'sampleRate' | 'numberOfChannels' | 'trackInfo'
>;

function codecOf({ codec = '', trackInfo }: Format): string {
  const track = trackInfo.find(({ audio }) => audio);
  return track?.codecName ?? codec;
}

function wmaLength(header: Buffer, seconds: number): Length | BadFileReason {
  if (WMA_LOCKS.some((guid) => header.includes(guid, 0, 'hex'))) return 'protected';
  const stream = header.indexOf(WMA_AUDIO_STREAM, 0, 'hex');
  if (stream < 0) return 'noSound';
  return WMA_CODECS.includes(header.readUInt16LE(stream + 54))
    ? { seconds, access: 'decode' }
    : 'unsupported';
}

async function lengthInContainer(
  read: ReadBytes,
  size: number,
  { mime, start }: AudioSpan,
  format: Format,
): Promise<Length | BadFileReason> {
  const { duration = 0 } = format;
  const codec = codecOf(format);
  if (mime === 'audio/x-ms-wma') return wmaLength(read(0, start), duration);
  if (LOCKED_CODEC.test(codec)) return 'protected';
  if (UNPLAYABLE_CODEC.test(codec)) return 'unsupported';
  if (format.hasAudio === false) return 'noSound';
  // The AIFF decoder swaps the halves of each byte of IMA ADPCM, which comes out distorted.
  if (mime === 'audio/aiff')
    return read(0, start).includes('ima4') ? 'unsupported' : { seconds: duration, access: 'decode' };
  const isAlac = /alac/i.test(codec);
  if (isAlac && mime !== 'audio/mp4') return 'unsupported';
  const seconds = duration || (await (await import('./container.ts')).secondsToLastPacket(read, size));
  return { seconds: seconds ?? 0, access: isAlac ? 'decode' : 'direct' };
}

/** How long a file lasts and what playing it takes, or why it cannot be played. */
export async function measure(
  read: ReadBytes,
  size: number,
  span: AudioSpan,
  format: Format,
): Promise<{ durationMs: number; access: Access } | BadFileReason> {
  const length = isFramed(span.mime)
    ? (framedLength(read, span) ?? 'notAudio')
    : await lengthInContainer(read, size, span, format);
  if (typeof length === 'string') return length;
  const { seconds, access } = length;
  const durationMs = Math.ceil(seconds * 1000);
  if (!Number.isSafeInteger(durationMs) || durationMs <= 0) return 'notAudio';
  const decodedBytes = seconds * (format.sampleRate ?? 44100) * (format.numberOfChannels ?? 2) * 2;
  return access === 'decode' && decodedBytes > MAX_COPY_BYTES ? 'tooLong' : { durationMs, access };
}
