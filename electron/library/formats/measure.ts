import type { IFormat } from 'music-metadata';
import type { BadFileReason } from '#shared/contract/library.ts';
import type { AudioSpan, ReadBytes } from '../scan/audioSpan.ts';
import { type Access, MAX_COPY_BYTES } from './access.ts';
import { framedLength, type Length } from './framedLength.ts';

/** Inside containers that we read, but with no decoder here or in Chromium. */
const UNPLAYABLE_CODEC = /speex|adpcm|[ae]c-?3|dts|truehd|samr|sawb|wavpack|mpeg\/l2|mace|voice|acelp/i;
const LOCKED_CODEC = /drms|aavd|enca/i;
/** The first halves of the GUIDs of the three objects that announce an encrypted WMA file. */
const WMA_LOCKS = ['fbb3112223bdd211', '14e68a292226174c', '338505438169e649'];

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

function isLocked(read: ReadBytes, { mime, start }: AudioSpan, format: Format): boolean {
  if (mime !== 'audio/x-ms-wma') return LOCKED_CODEC.test(codecOf(format));
  const header = read(0, start);
  return WMA_LOCKS.some((guid) => header.includes(guid, 0, 'hex'));
}

async function lengthInContainer(
  read: ReadBytes,
  size: number,
  span: AudioSpan,
  format: Format,
): Promise<Length | BadFileReason> {
  const { mime } = span;
  const isAlac = /alac/i.test(codecOf(format));
  if (isLocked(read, span, format)) return 'protected';
  if (UNPLAYABLE_CODEC.test(codecOf(format)) || (isAlac && mime !== 'audio/mp4')) return 'unsupported';
  if (format.hasAudio === false) return 'noSound';
  const seconds = format.duration || (await (await import('./container.ts')).secondsToLastPacket(read, size));
  const isForeign = isAlac || mime === 'audio/x-ms-wma' || mime === 'audio/aiff';
  return { seconds: seconds ?? 0, access: isForeign ? 'decode' : 'direct' };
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
