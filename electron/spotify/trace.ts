import type { SoundStep } from '#shared/spotify.ts';
import type { Send } from '../platform/http.ts';
import { SpotifyError } from './failures.ts';

/** A technical fact on the way to sound, for the sound test's report. It may hold a secret: the report takes those out. */
export interface TraceLine {
  text: string;
  /** The step that is under way from now on. */
  step?: SoundStep;
}

export type Trace = (line: TraceLine) => void;

/** The same `send`, which traces each failure with what Spotify said of it, and each answer about the account or its player. */
export function tracing(send: Send, trace: Trace): Send {
  return async (request) => {
    const call = `${request.method} ${new URL(request.url).pathname}`;
    const response = await send(request).catch((error: unknown) => {
      trace({ text: `${call}: no answer (${error instanceof SpotifyError ? error.why : String(error)})` });
      throw error;
    });
    const { status, bytes } = response;
    if (status >= 400) trace({ text: `${call}: ${status} ${bytes.toString()}` });
    else if (call.includes('/v1/me')) trace({ text: `${call}: ${status}` });
    return response;
  };
}
