import type { AppError } from '#shared/errors.ts';
import type { Collection, CollectionKind, Entry, EntryKind, Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';

export interface Ask {
  listener: Listener;
  /** Playing comes first when a quota runs short. */
  purpose?: 'play';
  signal?: AbortSignal;
  /** A child at the strict level: open catalogues are neither searched nor browsed. */
  strict?: boolean;
}

export interface SearchQuery {
  /** As typed: a source treats it as text, never as a query language. */
  text: string;
  /** A person typed it, so what it nearly spells is wanted too, after what it does spell. */
  forgiving?: boolean;
  kind: EntryKind;
  /** From 0. */
  page: number;
  /** A source that can look further skips what this refuses, so that a page is not left half empty. */
  accept?: (entry: Entry) => boolean;
  /** All that can be accepted is, or lies within, one of these: a source may look nowhere else. */
  among?: ReadonlySet<Uri>;
}

export interface Page<T> {
  entries: T[];
  more: boolean;
}

export interface Picture {
  bytes: Uint8Array;
  mime: string;
}

export interface AudioFile {
  path: string;
  mime: string;
  /** The part of the file that is the item, such as a chapter. The item's positions count from its start. */
  span?: { startMs: number; endMs: number };
}

/** A file that is played while it is still being written, from its first byte to its last. */
export interface Arrival {
  /** In bytes, once whole. */
  size: number;
  /** Resolves with the number of bytes written, once it exceeds `offset`. Rejects if they will never come. */
  writtenPast: (offset: number) => Promise<number>;
}

export interface OpenedAudio extends AudioFile {
  arrival?: Arrival;
  /** Called once, when the file is no longer played. Until then the source must neither change nor delete it. */
  release: () => void;
}

export interface AudioRequest {
  /** Aborted when the item is no longer wanted. */
  signal: AbortSignal;
  /** Where playing will start. */
  positionMs?: number;
  /** Nobody waits to hear it: the source answers null rather than start fetching it. */
  atHand?: boolean;
  /** How much of a file that must be fetched has come, from 0 to 1. The player shows it. */
  onArrival?: (fraction: number) => void;
}

/** Why a listener cannot use a source now. */
export interface Closure {
  /** What lists say of its entries, such as « Compte non connecté ». */
  label: string;
  /** What an attempt to use it fails with. */
  error: AppError;
}

/** What a source says of itself. */
export interface SourceTraits {
  /** Its name for the family. */
  label: string;
  /**
   * It searches and lists quickly, without the network. Otherwise screens ask it apart from the others, it is asked
   * for one URI at a time, and the family's lists are drawn from snapshots.
   */
  listsOffline: boolean;
  /** Its search reaches what no parent chose. Themes and charts explore it; a child at the strict level does not. */
  openCatalogue: boolean;
}

/** Somewhere that music comes from. A source describes; it never decides what a child may have. */
export interface MusicSource extends SourceTraits {
  /** The first part of its URIs. */
  scheme: string;
  /** What lists say of an entry that it has lost, or that is unavailable and gives no reason of its own. */
  unavailableLabel?: string;
  /** Null while it is open. Answers without the network. A source that is always open leaves it out. */
  whyClosed?: (listener: Listener) => Promise<Closure | null>;
  search: (query: SearchQuery, ask: Ask) => Promise<Page<Entry>>;
  /** What it knows now of these URIs, in any order, less the unknown ones. */
  lookUp: (uris: Uri[], ask: Ask) => Promise<Entry[]>;
  /** All that a collection holds, in playing order. An artist may hold albums; anything else holds items. */
  contents: (uri: Uri, ask: Ask) => Promise<Entry[]>;
  /** One page of its collections of a kind, for browsing without typing. */
  shelf: (kind: CollectionKind, page: number, ask: Ask) => Promise<Page<Collection>>;
  /** The picture behind `coverUrl(scheme, key)`. The key comes from the window, so it may be anything. */
  cover?: (key: string) => Promise<Picture | null>;
  /** The file that the window plays for an item, or null if there is none. A source without it brings an `Output`. */
  openAudio?: (uri: Uri, request: AudioRequest) => Promise<OpenedAudio | null>;
}
