import { SECOND } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import { RECORDER } from '#shared/recorder.ts';

/** Ten seconds of sound can wait for a page that is busy. */
const FRAMES_BUFFERED = 1000;
const MICROSECONDS = 1000;

const REFUSED =
  'L’accès au micro est refusé. Autorisez Ritournelle dans les réglages de confidentialité de l’ordinateur (rubrique «\u00a0Microphone\u00a0»), puis réessayez.';
const MISSING = 'Aucun micro n’a été trouvé. Branchez un micro ou un casque, puis réessayez.';
const BUSY = 'Le micro ne répond pas. Fermez les autres applications qui l’utilisent, puis réessayez.';
const CAUSES: Record<string, string> = { NotAllowedError: REFUSED, NotFoundError: MISSING };

/** The system's default one. Fails with a message for the parent. */
export async function openMicrophone(): Promise<MediaStreamAudioTrack> {
  // Nothing plays meanwhile, and the story's loudness is set afterwards, from the whole of it.
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: true, channelCount: 1 };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((cause: unknown) => {
    throw new AppError('FORBIDDEN', (cause instanceof Error && CAUSES[cause.name]) || BUSY, { cause });
  });
  const [track] = stream.getAudioTracks();
  if (!track) throw new AppError('FORBIDDEN', MISSING);
  return track;
}

/** A sound card may give two channels all the same, with the voice on either. */
function monoOf(frame: AudioData): Float32Array<ArrayBuffer> {
  const mono = new Float32Array(frame.numberOfFrames);
  const plane = new Float32Array(frame.numberOfFrames);
  for (let planeIndex = 0; planeIndex < frame.numberOfChannels; planeIndex += 1) {
    frame.copyTo(plane, { planeIndex, format: 'f32-planar' });
    plane.forEach((sample, at) => (mono[at] = (mono[at] ?? 0) + sample / frame.numberOfChannels));
  }
  return mono;
}

interface Ears {
  /** The highest of the latest samples, from 0 to 1. */
  onPeak: (peak: number) => void;
  onPacket: (packet: Uint8Array<ArrayBuffer>) => void;
}

/** Turns the microphone's sound into Opus packets. Resolves once the track has ended and the last one is out. */
export async function encode(track: MediaStreamAudioTrack, { onPeak, onPacket }: Ears): Promise<void> {
  const encoder = new AudioEncoder({
    output(chunk) {
      const packet = new Uint8Array(chunk.byteLength);
      chunk.copyTo(packet);
      onPacket(packet);
    },
    // The encoder is then closed, and its next use throws.
    error() {},
  });
  const frames = new MediaStreamTrackProcessor({
    track,
    maxBufferSize: FRAMES_BUFFERED,
  }).readable.getReader();
  let configuredRate = 0;
  let timestamp = 0;
  try {
    for (let frame; (frame = (await frames.read()).value); frame.close()) {
      const { sampleRate, numberOfFrames } = frame;
      const format = { sampleRate, numberOfChannels: 1 };
      if (sampleRate !== configuredRate) {
        const opus = { frameDuration: RECORDER.packetMs * MICROSECONDS };
        encoder.configure({ ...format, codec: 'opus', bitrate: RECORDER.bitsPerSecond, opus });
        configuredRate = sampleRate;
      }
      const data = monoOf(frame);
      const mono = new AudioData({ ...format, format: 'f32', numberOfFrames, timestamp, data });
      encoder.encode(mono);
      mono.close();
      timestamp += Math.round((numberOfFrames * SECOND * MICROSECONDS) / sampleRate);
      onPeak(data.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
    }
    if (encoder.state === 'configured') await encoder.flush();
  } finally {
    if (encoder.state !== 'closed') encoder.close();
  }
}
