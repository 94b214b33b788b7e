import { SECOND } from '#shared/calendar.ts';

const TIME_LIMIT_MS = 10 * SECOND;
const MAX_BYTES = 8_000_000;

export type Fetch = typeof fetch;
/** The IP addresses of a name. */
export type ResolveHost = (host: string) => Promise<string[]>;

export interface HttpRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  url: string;
  query?: Record<string, string | number>;
  /** A form, or an object to send as JSON. */
  body?: object;
  token?: string;
  signal?: AbortSignal;
}

export interface HttpResponse {
  status: number;
  header: (name: string) => string;
  bytes: Buffer;
}

/** Any status is an answer, a redirection too: it is not followed. */
export type Send = (request: HttpRequest) => Promise<HttpResponse>;

export type NoAnswer = 'cancelled' | 'offline' | 'badCertificate' | 'badProxy';

function whyNoAnswer(error: unknown): NoAnswer {
  // Chromium names its errors, as in "net::ERR_CERT_AUTHORITY_INVALID".
  if (/ERR_CERT/.test(String(error))) return 'badCertificate';
  return /ERR_\w*(PROXY|TUNNEL)/.test(String(error)) ? 'badProxy' : 'offline';
}

/** An error of axios holds the request's tokens, so none gets out of here: `errorFor` makes the caller's own. */
export function createSender(fetch: Fetch, errorFor: (why: NoAnswer) => Error): Send {
  return async ({ method, url, query, body, token, signal }) => {
    const { default: axios } = await import('axios');
    try {
      const { status, headers, data } = await axios.request<ArrayBuffer>({
        adapter: 'fetch',
        env: { fetch },
        method,
        url,
        params: query,
        data: body,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        signal: AbortSignal.any([AbortSignal.timeout(TIME_LIMIT_MS), ...(signal ? [signal] : [])]),
        responseType: 'arraybuffer',
        maxRedirects: 0,
        maxContentLength: MAX_BYTES,
        validateStatus: null,
      });
      return { status, header: (name) => String(headers[name] ?? ''), bytes: Buffer.from(data) };
    } catch (error) {
      throw errorFor(signal?.aborted ? 'cancelled' : whyNoAnswer(error));
    }
  };
}

/** Null for an empty body, or one that is not JSON. */
export function jsonOf({ bytes }: HttpResponse): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return null;
  }
}
