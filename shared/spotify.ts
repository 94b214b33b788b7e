import { DAY, SECOND } from './calendar.ts';
import type { Failure } from './errors.ts';
import type { Entry } from './music.ts';

/** The port in the redirect address that a family registers with Spotify. */
export const CALLBACK_PORT = 8738;
export const redirectUriOn = (port: number): string => `http://127.0.0.1:${port}/callback`;

export const CALLBACK_DELAY = { successMs: 2 * SECOND, errorMs: 3 * SECOND } as const;
/** Spotify ends a consent after six months. */
export const RENEWAL = { afterMs: 180 * DAY, warnMs: 14 * DAY } as const;

/** A refused licence still plays about 5 s, so a play proves nothing until it has been heard this long. */
export const GOOD_PLAY_MS = 15 * SECOND;

export interface ConnectDevice {
  id: string;
  name: string;
}

export interface SpotifyStatus {
  /** `expired` asks for a new consent: Spotify refused the token, or it did not survive a restart. */
  connection: 'none' | 'connected' | 'expired';
  account: { name: string; renewBy: number; inKeychain: boolean } | null;
  /** The household's. */
  clientId: string | null;
  childSpace: boolean;
  /** Null for the player page. */
  device: (ConnectDevice & { forChildren: boolean }) | null;
  /** The player page runs in an off-screen window rather than headless. */
  windowed: boolean;
  soundHeard: boolean;
  /** Spotify takes no call until then. */
  lockedUntil: number | null;
}

export type Consent = { state: 'none' | 'waiting' | 'connected' } | { state: 'failed'; failure: Failure };

/** All that a child is told: `disconnected` means that Spotify is wanted, and that a parent must log in. */
export type SpotifyReadiness = 'off' | 'disconnected' | 'ready';

/** What has to work for Spotify to be heard. */
export type SoundStep = 'token' | 'browser' | 'widevine' | 'sdk' | 'device' | 'play';

export interface SoundFailure {
  step: SoundStep;
  message: string;
  advice: string;
  /** Technical, and free of secrets. */
  report: string;
}

/** On a `secondTry` the browser runs the other way: in a window if it was headless. */
export type SoundTest =
  | { state: 'idle' }
  | { state: 'preparing'; step: SoundStep; secondTry: boolean }
  | { state: 'listening' | 'asking'; sample: Entry; secondTry: boolean }
  | ({ state: 'failed' } & SoundFailure);
