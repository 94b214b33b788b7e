import {
  ADTS,
  AudioSampleSink,
  FLAC,
  Input,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  UrlSource,
  WAVE,
  WEBM,
} from 'mediabunny';
import { type Loudness, LUFS_RANGE } from '#shared/player.ts';
import { createLoudnessMeter, type LoudnessMeter } from './r128.ts';
import { loudnessInTags } from './tags.ts';

const FORMATS = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, MP3, ADTS];
/** A file longer than twice these together is judged on them, spread evenly. */
const EXTRACTS = { count: 40, seconds: 6 };

function stretchesOf(seconds: number): [from?: number, to?: number][] {
  if (seconds <= 2 * EXTRACTS.count * EXTRACTS.seconds) return [[]];
  return Array.from({ length: EXTRACTS.count }, (_, index) => {
    const from = (index * seconds) / EXTRACTS.count;
    return [from, from + EXTRACTS.seconds];
  });
}

/** The window's own decoders do the work, so whatever it plays can be measured. */
async function measure(input: Input): Promise<Loudness | null> {
  const tagged = loudnessInTags((await input.getMetadataTags()).raw);
  const track = await input.getPrimaryAudioTrack();
  if (tagged || !track) return tagged;
  const sink = new AudioSampleSink(track);
  let meter: LoudnessMeter | undefined;
  for (const stretch of stretchesOf(
    (await track.getDurationFromMetadata()) ?? (await track.computeDuration()),
  )) {
    try {
      for await (const sample of sink.samples(...stretch)) {
        const channels = Array.from({ length: sample.numberOfChannels }, (_, planeIndex) => {
          const plane = new Float32Array(sample.numberOfFrames);
          sample.copyTo(plane, { planeIndex, format: 'f32-planar' });
          return plane;
        });
        (meter ??= createLoudnessMeter(sample.sampleRate)).add(channels);
        sample.close();
      }
    } catch (error) {
      // A damaged frame ends its stretch, and the rest still tells. A file that cannot be read tells nothing.
      if (!(error instanceof DOMException && error.name === 'EncodingError')) throw error;
    }
  }
  const lufs = meter?.lufs() ?? null;
  return lufs === null ? null : { lufs: Math.min(lufs, LUFS_RANGE.max), albumLufs: null };
}

addEventListener('message', ({ data: address }: MessageEvent<string>) => {
  const source = new UrlSource(address, { getRetryDelay: () => null, handleUnhandledError() {} });
  const input = new Input({ source, formats: FORMATS });
  void measure(input)
    .catch(() => null)
    .then((loudness) => {
      input.dispose();
      postMessage(loudness);
    });
});
