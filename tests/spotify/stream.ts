import type { Catalogue, Recording } from './catalogue.ts';
import { AUTOPLAY } from './repertoire.ts';
import type { Sound, SdkCommand } from './sdk/commands.ts';

/** What the speaker hears during an advert. */
export const ADVERT_TONE = 3400;

export interface Device {
  id: string;
  name: string;
  type: 'Speaker' | 'TV' | 'Smartphone' | 'Computer';
  restricted: boolean;
  volumePercent: number;
  /** Spotify's own app: it accepts a play that has no context, and stays silent. */
  needsContext?: boolean;
  /** Set for a browser that runs the SDK. The Web API knows of it from `knownAt`, in real time. */
  browser?: { send: (command: SdkCommand) => void; knownAt: number };
}

export interface Playing {
  device: Device;
  recording: Recording;
  positionMs: number;
  paused: boolean;
  /** It says that it plays, but nothing moves or sounds. */
  stuck: boolean;
  /** The track that was asked for, when this one plays in its place. */
  linkedFrom: string | null;
  /** Its album or show follows it, rather than autoplay. */
  inContext: boolean;
}

export type Stream = ReturnType<typeof createStream>;

function soundOf(asked: Recording): Sound {
  const { uri, name, type, durationMs, tone } = asked.relinkedTo ?? asked;
  return { uri, name, type, durationMs, tone, linkedFrom: asked.relinkedTo && asked.uri };
}

function remote(name: string, type: Device['type'], traits: Partial<Device> = {}): Device {
  const id = `device-${name.length}-${name.charCodeAt(0)}`;
  return { id, name, type, restricted: false, volumePercent: 100, ...traits };
}

/** The account's devices, and the one stream that they take from each other. */
export function createStream(catalogue: Catalogue, now: () => number) {
  const speaker = remote('Enceinte du salon', 'Speaker');
  const phone = remote('Téléphone', 'Smartphone', { needsContext: true });
  const devices = new Set([speaker, phone, remote('Télévision', 'TV', { restricted: true })]);
  /** It moves from `at`, which an advert puts off. */
  let last: (Playing & { at: number }) | null = null;
  let licensed = true;

  function after({ recording, inContext }: Playing): Recording {
    const album = inContext
      ? catalogue.recordings().filter(({ release }) => release === recording.release)
      : [];
    return album[album.indexOf(recording) + 1] ?? catalogue.track(AUTOPLAY.name);
  }

  function current(): Playing | null {
    if (!last) return null;
    const positionMs = last.positionMs + (last.paused || last.stuck ? 0 : Math.max(0, now() - last.at));
    const overrun = positionMs - last.recording.durationMs;
    if (overrun < 0) return { ...last, positionMs };
    return { ...last, recording: after(last), linkedFrom: null, positionMs: overrun };
  }

  function change(changes: Partial<Playing>, inMs = 0): void {
    const playing = current();
    if (playing) last = { ...playing, ...changes, at: now() + inMs };
  }

  return {
    devices,
    speaker,
    phone,
    current,
    /** Notes what a browser did on its own. */
    change,
    /** The browser that last connected with the SDK. */
    browser: (): Device | undefined => [...devices].findLast((device) => device.browser),
    play(
      device: Device,
      asked: Recording,
      positionMs = 0,
      { leadMs = 0, stuck = false, inContext = false } = {},
    ): void {
      if (last?.device !== device) last?.device.browser?.send({ type: 'release' });
      const recording = asked.relinkedTo ?? asked;
      const sound = soundOf(asked);
      last = {
        device,
        recording,
        linkedFrom: sound.linkedFrom,
        positionMs,
        paused: false,
        stuck,
        inContext,
        at: now(),
      };
      const autoplay = soundOf(after(last));
      device.browser?.send({ type: 'play', sound, positionMs, autoplay, leadMs, licensed });
    },
    setPaused(paused: boolean): void {
      change({ paused });
      last?.device.browser?.send({ type: paused ? 'pause' : 'resume' });
    },
    seek(positionMs: number): void {
      change({ positionMs });
      last?.device.browser?.send({ type: 'seek', positionMs });
    },
    setVolume(device: Device, percent: number): void {
      device.volumePercent = percent;
      device.browser?.send({ type: 'volume', volume: percent / 100 });
    },
    /** An advert cuts into what is playing. */
    advertise(durationMs: number): void {
      change({}, durationMs);
      const sound = {
        uri: 'spotify:ad:1',
        name: 'Publicité',
        tone: ADVERT_TONE,
        linkedFrom: null,
        durationMs,
      };
      last?.device.browser?.send({ type: 'advert', sound: { ...sound, type: 'ad' } });
    },
    inAdvert: (): boolean => last !== null && now() < last.at,
    /** From the next play on, a browser sounds 5 s of each item, then stops and raises `playback_error`. */
    refuseLicences(refused = true): void {
      licensed = !refused;
    },
    /** Spotify forgets the device, without telling it. */
    forget(device: Device): void {
      devices.delete(device);
      if (last?.device === device) last = null;
    },
  };
}
