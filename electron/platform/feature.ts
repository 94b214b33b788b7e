import type { BrowserHost } from './browserHost.ts';
import type { Handlers } from './handlers.ts';
import type { Fetch, ResolveHost } from './http.ts';

/** What a folder of `electron/` gives to `services.ts`. */
export interface Feature<Calls> {
  handlers: Handlers<Calls>;
  /** Background work that can wait until the window is up: scans, backups, retries. */
  start?: () => void;
  /** Stops its timers, workers and servers. Must be quick: the computer may be shutting down. */
  close?: () => void | Promise<void>;
}

/** What differs between the family's app and a development run. */
export interface Environment {
  packaged: boolean;
  /** One base address for all of Spotify. Always null in the packaged app. */
  spotifyUrl: string | null;
  /** One base address for Apple's search and for the built-in directory of podcasts. Never set in the packaged app. */
  podcastsUrl?: string;
  /** The system's network, in Electron. Without it, Node's own serves. */
  fetch?: Fetch;
  resolveHost?: ResolveHost;
  /** Given by tests, whose browsers are stand-ins. */
  browserHost?: BrowserHost;
  /** Lowered by tests, which hash hundreds of passwords. */
  scryptCost?: number;
}
