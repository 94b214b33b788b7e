import type { EventLog } from '../../household/eventLog.ts';
import { type HttpRequest, type HttpResponse, jsonOf, type Send } from '../../platform/http.ts';
import type { Addresses } from '../addresses.ts';
import type { Logins } from '../auth/logins.ts';
import { isBecause, SpotifyError } from '../failures.ts';
import { delay, unlessAborted } from '../patience.ts';
import type { Quota, Spender } from './quota.ts';
import { refusalIn } from './refusals.ts';

/** The waits before the second and third tries of a read. A write may have gone through, so it is never repeated. */
const BACK_OFF_MS = [200, 400];

/** On whose account, and out of whose allowance, a call is made. */
export interface Caller {
  parentId: string;
  spender: Spender;
  signal?: AbortSignal;
}

/** Resolves with the answer's JSON, or null when it has none. */
export type Api = (
  caller: Caller,
  method: HttpRequest['method'],
  path: string,
  details?: Pick<HttpRequest, 'query' | 'body'>,
) => Promise<unknown>;

interface Deps {
  addresses: Addresses;
  send: Send;
  logins: Logins;
  quota: Quota;
  eventLog: EventLog;
}

export function createApi({ addresses, send, logins, quota, eventLog }: Deps): Api {
  async function sendAs({ parentId, spender, signal }: Caller, request: HttpRequest): Promise<HttpResponse> {
    await quota.admit(spender, signal);
    const token = await unlessAborted(logins.accessToken(parentId), signal);
    const response = await send({ ...request, token, signal });
    if (response.status !== 401) return response;
    return send({ ...request, token: await logins.accessToken(parentId, token), signal });
  }

  return async (caller, method, path, details) => {
    const waits = method === 'GET' ? [...BACK_OFF_MS] : [];
    for (;;) {
      const response = await sendAs(caller, { method, url: addresses.api + path, ...details }).catch(
        (error: unknown) => {
          if (isBecause(error, 'offline') && waits.length > 0) return null;
          throw error;
        },
      );
      if (response && response.status < 300) return jsonOf(response);
      if (response) {
        const { status } = response;
        if (status === 429) quota.backOff(response);
        if (waits.length === 0 || (status < 500 && status !== 429)) {
          eventLog.record({
            kind: 'error_api',
            summary: `Spotify a répondu par une erreur ${status}.`,
            parentId: caller.parentId,
            details: { endpoint: path, action: method, status },
          });
          // A long lock-out has its own message.
          if (status === 429) await quota.admit('playing', caller.signal);
          throw new SpotifyError(refusalIn(response));
        }
      }
      await delay(waits.shift() ?? 0, caller.signal);
    }
  };
}
