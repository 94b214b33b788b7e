export type ErrorCode =
  | 'NO_PARENT_SESSION'
  | 'UNAUTHORIZED_PARENT'
  | 'NO_CHILD_SESSION'
  | 'PASSWORD_REQUIRED'
  | 'FORBIDDEN'
  | 'INVALID_INPUT'
  | 'WRONG_SECRET'
  | 'TOO_MANY_TRIES'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'CANCELLED'
  | 'CONTENT_BLOCKED'
  | 'LISTENING_CLOSED'
  | 'STORAGE_FAILED'
  | 'NETWORK'
  | 'NETWORK_BLOCKED'
  | 'RATE_LIMITED'
  | 'QUOTA_EXCEEDED'
  | 'NO_SPOTIFY_TOKEN_FOR_PARENT'
  | 'SPOTIFY_REFUSED'
  | 'SPOTIFY_IN_USE'
  | 'device_activation_failed'
  | 'device_not_found'
  | 'device_id_timeout'
  | 'device_id_unavailable'
  | 'DEVICE_ACTIVATION_FAILED_RETRY'
  | 'PLAYBACK_FAILED'
  | 'UNKNOWN_ERROR';

/** What cannot play after a failure: that item alone, all of its source, or anything at all for the moment. */
export type Reach = 'item' | 'source' | 'moment';

/** An error as it crosses IPC. */
export interface Failure {
  code: ErrorCode;
  /** French, fit to be shown, and naming the cause. */
  message: string;
  /** The form field at fault, when there is one. */
  field?: string;
  /** Left out, it is the item, unless the code says that listening is closed or that nothing can be saved. */
  concerns?: Reach;
  /** How long to wait before another try. */
  retryInMs?: number;
}

/** A failure that the product expects and can explain. */
export class AppError extends Error implements Failure {
  readonly code: ErrorCode;
  readonly field: string | undefined;
  readonly concerns: Reach | undefined;
  readonly retryInMs: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    options: { field?: string; concerns?: Reach; retryInMs?: number; cause?: unknown } = {},
  ) {
    super(message, { cause: options.cause });
    this.name = 'AppError';
    this.code = code;
    this.field = options.field;
    this.concerns = options.concerns;
    this.retryInMs = options.retryInMs;
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is AppError {
  return error instanceof AppError && codes.includes(error.code);
}
