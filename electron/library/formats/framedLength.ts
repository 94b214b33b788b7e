import type { AudioSpan, ReadBytes } from '../scan/audioSpan.ts';
import type { Access } from './access.ts';
import {
  type Frame,
  framesOf,
  HEADER_BYTES,
  headerOf,
  isSameStream,
  soundFramesOf,
  type Summary,
  summaryIn,
} from './frames.ts';

export interface Length {
  seconds: number;
  access: Access;
}

const FIRST_READ_BYTES = 4096;
/** Room for the small tags that some programs append. It is a second of sound at 32 kbit/s. */
const SLACK_BYTES = 4096;
/** A few frames lost in other bytes belong to some container that we do not read. */
const LEAST_SHARE = 0.1;
const PROBES = [0.25, 0.5, 0.75, 1];

const secondsOf = ({ samples, sampleRate }: Frame): number => samples / sampleRate;
const accessBy = ({ isConstant }: Summary): Access => (isConstant ? 'direct' : 'rough');

/** A summary speaks for the file only if it counts all its bytes: that of a joined file is its first part's. */
function bySummary(first: Frame, summary: Summary, { end }: AudioSpan): Length | null {
  if (!summary.frames || !summary.bytes) return null;
  if (Math.abs(end - first.position - summary.bytes) > SLACK_BYTES) return null;
  return { seconds: summary.frames * secondsOf(first), access: accessBy(summary) };
}

/** At a constant bitrate, each frame is within a byte or two of where arithmetic puts it. */
function byBitrate(read: ReadBytes, first: Frame, { end }: AudioSpan): Length | null {
  if (first.layer !== 3) return null;
  const frameBytes = (secondsOf(first) * first.bitrate) / 8;
  const frames = Math.round((end - first.position) / frameBytes);
  const isConstant = PROBES.every((share) => {
    const expected = first.position + Math.round(Math.floor((frames - 1) * share) * frameBytes);
    const around = read(Math.max(0, expected - 2), 4 + HEADER_BYTES);
    return [0, 1, 2, 3, 4].some((shift) => {
      const header = headerOf(around.subarray(shift));
      return header?.bitrate === first.bitrate && isSameStream(header, first);
    });
  });
  return isConstant ? { seconds: frames * secondsOf(first), access: 'direct' } : null;
}

function byCounting(read: ReadBytes, first: Frame, summary: Summary | null, span: AudioSpan): Length | null {
  let [frames, seconds, bytes] = [0, 0, 0];
  let [isMixed, isConstant] = [false, true];
  for (const frame of soundFramesOf(read, span)) {
    frames += 1;
    seconds += secondsOf(frame);
    bytes += frame.size;
    isMixed ||= !isSameStream(frame, first);
    isConstant &&= frame.bitrate === first.bitrate;
  }
  if (bytes < LEAST_SHARE * (span.end - span.start)) return null;
  if (first.layer === 0) return { seconds, access: 'rewrap' };
  // The window stops where the sample rate changes.
  if (first.layer === 2 || isMixed) return { seconds, access: 'decode' };
  if (summary?.frames && Math.abs(summary.frames - frames) <= 2)
    return { seconds, access: accessBy(summary) };
  const isPlain = !summary && isConstant && span.end - span.start - bytes <= SLACK_BYTES;
  return { seconds, access: isPlain ? 'direct' : 'rewrap' };
}

/** The length of an MP3, MP2 or raw AAC file. An ordinary MP3 takes a few small reads; the others are read whole. */
export function framedLength(read: ReadBytes, span: AudioSpan): Length | null {
  const first = framesOf(read, span, FIRST_READ_BYTES).next().value;
  if (!first) return null;
  const summary = summaryIn(first);
  const quick = summary ? bySummary(first, summary, span) : byBitrate(read, first, span);
  return quick ?? byCounting(read, first, summary, span);
}
