import type { EventLog } from '../../household/eventLog.ts';
import { type HttpRequest, type HttpResponse, jsonOf, type Send } from '../../platform/http.ts';
import type { Addresses } from '../addresses.ts';
import type { Logins } from '../auth/logins.ts';
import { isBecause, SpotifyError } from '../failures.ts';
import { delay, unlessAborted } from '../timeouts.ts';
import { groupOf, type Quota, type Spender } from './quota.ts';
import { refusalIn } from './refusals.ts';

/** The waits before the second and third tries. Any other write may have gone through, so it is never repeated. */
const BACK_OFF_MS = { read: [200, 400], command: [400, 1200] } as const;

/** On whose account, and out of whose allowance, a call is made. */
export interface Caller {
  parentId: string;
  spender: Spender;
  signal?: AbortSignal;
}

interface Details extends Pick<HttpRequest, 'query' | 'body'> {
  /** Marks a player command, which is safe to repeat. Aborting it stops the waits, but not a request under way. */
  repeatUntil?: AbortSignal;
}

/** Resolves with the answer's JSON, or null when it has none. */
export type Api = (
  caller: Caller,
  method: HttpRequest['method'],
  path: string,
  details?: Details,
) => Promise<unknown>;

interface Deps {
  addresses: Addresses;
  send: Send;
  logins: Logins;
  quota: Quota;
  eventLog: EventLog;
}

function waitsFor({ spender }: Caller, method: HttpRequest['method'], isCommand: boolean): number[] {
  // Whoever pauses has waits of their own, and must not be held up.
  if (spender === 'pausing') return [];
  if (isCommand) return [...BACK_OFF_MS.command];
  return method === 'GET' ? [...BACK_OFF_MS.read] : [];
}

export function createApi({ addresses, send, logins, quota, eventLog }: Deps): Api {
  async function sendAs({ parentId, signal }: Caller, request: HttpRequest): Promise<HttpResponse> {
    const token = await unlessAborted(logins.accessToken(parentId), signal);
    const response = await send({ ...request, token, signal });
    if (response.status !== 401) return response;
    return send({ ...request, token: await logins.accessToken(parentId, token), signal });
  }

  return async (caller, method, path, { repeatUntil, ...details } = {}) => {
    const waits = waitsFor(caller, method, repeatUntil !== undefined);
    const group = groupOf(path);
    const wanted = repeatUntil ?? caller.signal;
    for (;;) {
      await quota.admit(caller.spender, group, wanted);
      const response = await sendAs(caller, { method, url: addresses.api + path, ...details }).catch(
        (error: unknown) => {
          if (isBecause(error, 'offline') && waits.length > 0) return null;
          throw error;
        },
      );
      if (response && response.status < 300) return jsonOf(response);
      if (response) {
        const { status } = response;
        const why = refusalIn(response);
        const lockOut = status === 429 ? quota.backOff(group, response) : null;
        // The player's "Restriction violated" is often gone a moment later.
        const mayPass =
          status >= 500 || status === 429 || (repeatUntil && status === 403 && why === 'refused');
        if (waits.length === 0 || lockOut || !mayPass) {
          eventLog.record({
            kind: 'error_api',
            summary: `Spotify a répondu par une erreur ${status}.`,
            parentId: caller.parentId,
            details: { endpoint: path, action: method, status },
          });
          throw lockOut ?? new SpotifyError(why);
        }
      }
      await delay(waits.shift() ?? 0, wanted);
    }
  };
}
