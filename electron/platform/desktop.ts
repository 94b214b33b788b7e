import type { Utterance } from '#shared/contract/voice.ts';
import type { Subscribable } from './signal.ts';

export interface FileFilter {
  name: string;
  extensions: string[];
}

export interface SystemVoice {
  /** Replaces what it is saying. Null only silences it. */
  say: (utterance: Utterance | null) => void;
  speaksFrench: () => Promise<boolean>;
}

/** What services may ask of the computer. Dialogs and links are refused while the kiosk is locked. */
export interface Desktop {
  /** Null when cancelled. */
  pickFolder: (title: string) => Promise<string | null>;
  pickFiles: (title: string, filters: FileFilter[]) => Promise<string[]>;
  pickSavePath: (title: string, suggestedName: string, filters: FileFilter[]) => Promise<string | null>;
  openInBrowser: (url: string) => Promise<void>;
  /** The name of the program that opens links, or an empty string. */
  defaultBrowser: () => string;
  copyText: (text: string) => void;
  /** Prints the current page. */
  print: () => Promise<void>;
  /** A JPEG no wider than `size`, or null when the bytes are not a picture that the system reads. */
  shrinkImage: (bytes: Uint8Array, size: number) => Uint8Array | null;
  /** Silences the window, whatever its page is doing. */
  setMuted: (muted: boolean) => void;
  /** Without it, the window speaks. */
  voice?: SystemVoice;
  bringToFront: () => void;
  quit: () => void;
  relaunch: () => void;
}

export type PowerEvent = 'sleep' | 'wake' | 'screenLocked' | 'screenUnlocked';
export type Power = Subscribable<PowerEvent>;
