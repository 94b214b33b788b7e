import { SECOND } from '#shared/calendar.ts';
import type { InputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import { RECORDER } from '#shared/recorder.ts';
import { call } from '../../core/bridge.ts';
import { encode, openMicrophone } from './microphone.ts';

export type Outcome = InputOf<'recorder.stop'>['outcome'];

export interface Reading {
  elapsedMs: number;
  /** From 0 to 1. */
  peak: number;
  /** Since a voice was last heard. */
  silentMs: number;
}

interface Wish extends InputOf<'recorder.start'> {
  /** Resolves when the parent ends the take. */
  ended: Promise<Outcome>;
  onReading: (reading: Reading) => void;
}

/** All that a crash can lose. */
const PACKETS_A_CALL = SECOND / RECORDER.packetMs;
const PACKETS_A_READING = 5;
/** 40 dB under full scale: above a quiet room, under a whisper. */
const SPOKEN_PEAK = 0.01;
const UNPLUGGED = 'Le micro a été débranché ou coupé. Ce que vous aviez dit est gardé.';

/** Records one part, and hands it to main as it comes. Rejects with what ended it, unless the parent did. */
export async function recordPart({ ended, onReading, ...where }: Wish): Promise<void> {
  // Main grants the microphone only once a part is open.
  const { partId } = await call('recorder.start', where);
  const track = await openMicrophone().catch(async (error: unknown) => {
    await call('recorder.stop', { partId, outcome: 'dropped' });
    throw error;
  });
  let ending: { outcome: Outcome; error?: unknown } | undefined;

  function end(outcome: Outcome, error?: unknown): void {
    ending ??= { outcome, error };
    track.stop();
  }

  void ended.then(end);
  const unsent: Uint8Array<ArrayBuffer>[] = [];
  let stored = Promise.resolve();
  let failure: unknown;
  let [count, peak, spokenAt] = [0, 0, -Infinity];

  function send(): void {
    const packets = unsent.splice(0);
    const spoken = count - spokenAt <= packets.length;
    // Once main has refused some sound, what follows would leave a hole.
    stored = stored
      .then(async () => {
        if (failure || packets.length === 0) return;
        const { full } = await call('recorder.append', { partId, packets, spoken });
        if (full) end('kept', new AppError('CONFLICT', full));
      })
      .catch((error: unknown) => end('cutShort', (failure = error)));
  }

  await encode(track, {
    onPeak(latest) {
      peak = Math.max(peak, latest);
      if (latest >= SPOKEN_PEAK) spokenAt = count;
    },
    onPacket(packet) {
      count += 1;
      if (unsent.push(packet) === PACKETS_A_CALL) send();
      if (count % PACKETS_A_READING !== 0) return;
      const silentMs = (count - Math.max(0, spokenAt)) * RECORDER.packetMs;
      onReading({ elapsedMs: count * RECORDER.packetMs, peak, silentMs });
      peak = 0;
    },
  }).catch((error: unknown) => end('cutShort', error));
  end('cutShort', new AppError('CONFLICT', UNPLUGGED));
  send();
  await stored;
  await call('recorder.stop', { partId, outcome: failure || !ending ? 'cutShort' : ending.outcome });
  if (failure ?? ending?.error) throw failure ?? ending?.error;
}
