export interface Sound {
  uri: string;
  name: string;
  type: 'track' | 'episode' | 'ad';
  durationMs: number;
  tone: number;
  /** The track that was asked for, when another plays in its place. */
  linkedFrom: string | null;
}

/** What the stand-in tells its SDK. */
export type SdkCommand =
  | { type: 'ready'; id: string }
  /** It says "playing" `leadMs` before anything moves or sounds. Without a licence, it gives up after 5 s. */
  | { type: 'play'; sound: Sound; positionMs: number; autoplay: Sound; leadMs: number; licensed: boolean }
  /** Cuts into the item, which goes on afterwards. */
  | { type: 'advert'; sound: Sound }
  | { type: 'seek'; positionMs: number }
  | { type: 'volume'; volume: number }
  | { type: 'pause' | 'resume' | 'release' }
  /** A null state, then `not_ready`. It connects again after `forMs`, under a new id. */
  | { type: 'loseConnection'; forMs: number }
  /** From now on, `pause()` does nothing. */
  | { type: 'ignorePause' }
  /** Raises one of the SDK's events, such as `not_ready` or `account_error`. */
  | { type: 'raise'; event: string };
