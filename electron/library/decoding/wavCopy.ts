import { wavHeader, WAV_HEADER_BYTES } from '../wav.ts';
import type { Pcm } from './pcm.ts';

export type WriteBytes = (bytes: Uint8Array, position: number) => void;

/** By straight lines between samples, which is enough for the odd part of a joined file. */
function resampled(samples: Float32Array, ratio: number): Float32Array {
  return Float32Array.from({ length: Math.round(samples.length * ratio) }, (_, n) => {
    const at = Math.floor(n / ratio);
    const before = samples[at] ?? 0;
    return before + ((samples[at + 1] ?? before) - before) * (n / ratio - at);
  });
}

function interleaved({ channelData, sampleRate }: Pcm, like: Pcm): Int16Array {
  const ratio = like.sampleRate / sampleRate;
  const sources = ratio === 1 ? channelData : channelData.map((samples) => resampled(samples, ratio));
  const channels = like.channelData.length;
  const result = new Int16Array((sources[0]?.length ?? 0) * channels);
  for (let channel = 0; channel < channels; channel++) {
    const samples = sources[channel % sources.length] ?? [];
    for (let n = 0; n < samples.length; n++)
      result[n * channels + channel] = Math.max(
        -32768,
        Math.min(32767, Math.round((samples[n] ?? 0) * 32768)),
      );
  }
  return result;
}

/** Writes a 16-bit WAV file, at the rate and with the channels of the first stretch. */
export async function writeWav(sound: AsyncIterable<Pcm>, write: WriteBytes): Promise<void> {
  let first: Pcm | undefined;
  let bytes = 0;
  for await (const pcm of sound) {
    const samples = interleaved(pcm, (first ??= pcm));
    write(new Uint8Array(samples.buffer), WAV_HEADER_BYTES + bytes);
    bytes += samples.byteLength;
  }
  if (!first) throw new Error('The file holds no sound');
  write(wavHeader(bytes, first.sampleRate, first.channelData.length), 0);
}
