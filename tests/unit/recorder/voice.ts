import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BufferSource, EncodedPacketSink, Input, OGG } from 'mediabunny';
import type { InputOf } from '#shared/contract/index.ts';
import { dominantFrequency } from '#tests/e2e/support/pitch.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import { scratchFolder, type TestApp } from '#tests/support/services.ts';

const RATE = 16_000;
const PACKETS_A_SECOND = 50;
const seconds = new Map<number, Uint8Array<ArrayBuffer>[]>();

/** One second of a tone, as the window's encoder gives it. */
export async function secondOf(hertz: number) {
  if (!seconds.has(hertz)) {
    const file = join(scratchFolder(), 'voice.ogg');
    await ffmpeg(['-f', 'lavfi', '-i', `sine=${hertz}:d=1`, '-c:a', 'libopus', '-b:a', '32k', file]);
    const input = new Input({ source: new BufferSource(readFileSync(file)), formats: [OGG] });
    const packets = await Array.fromAsync(
      new EncodedPacketSink((await input.getPrimaryAudioTrack())!).packets(),
    );
    seconds.set(
      hertz,
      packets.slice(0, PACKETS_A_SECOND).map(({ data }) => new Uint8Array(data)),
    );
  }
  return seconds.get(hertz)!;
}

/** Records a second of that tone. With no `outcome`, the part is left open. */
export async function say(
  { call }: TestApp,
  where: InputOf<'recorder.start'>,
  hertz: number,
  outcome: InputOf<'recorder.stop'>['outcome'] | null = 'kept',
) {
  const { partId } = await call('recorder.start', where);
  await call('recorder.append', { partId, packets: await secondOf(hertz), spoken: true });
  if (outcome) await call('recorder.stop', { partId, outcome });
  return partId;
}

export async function tell(app: TestApp, title: string, tones: number[], childIds: string[] = []) {
  const { storyId } = await app.call('recorder.create');
  await app.call('recorder.describe', { storyId, title });
  const partIds = await Array.fromAsync(tones, (hertz) => say(app, { storyId }, hertz));
  const uri = `recorded:show:${storyId}`;
  if (childIds.length > 0) await app.call('shelf.give', { childIds, uris: [uri], given: true });
  return { storyId, partIds, uri, episode: `recorded:episode:${storyId}` };
}

/** The tone of each second of the file that the window would play, as ffmpeg decodes it. */
export async function tonesOf(app: TestApp, uri: string) {
  const file = await app.services.catalogue.openAudio(uri, { signal: new AbortController().signal });
  const decoded = join(scratchFolder(), 'decoded.raw');
  await ffmpeg(['-i', file!.path, '-f', 's16le', '-ar', String(RATE), decoded]);
  file!.release();
  const samples = new Int16Array(new Uint8Array(readFileSync(decoded)).buffer);
  return Array.from({ length: Math.round(samples.length / RATE) }, (_, second) => {
    const middle = (second + 0.5) * RATE;
    return 100 * Math.round(dominantFrequency(samples.subarray(middle, middle + 512), RATE) / 100);
  });
}
