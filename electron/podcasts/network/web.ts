import { unescape } from 'node:querystring';
import type { Timers } from '../../platform/clock.ts';
import type { Fetch, ResolveHost } from '../../platform/http.ts';
import { LIMITS } from '../limits.ts';
import { placeOf } from './addressGuard.ts';
import { problem, refusedWith, tooLarge, unanswered } from './problems.ts';

const PERMANENT = new Set([301, 308]);
const REDIRECTS = new Set([...PERMANENT, 302, 303, 307]);

export interface Target {
  url: string;
  /** A parent typed it, or a feed at home gave it. */
  mayBeLocal: boolean;
  headers?: Record<string, string>;
}

export interface Answer {
  /** A success or a 304, with its body unread. */
  response: Response;
  /** Who answered. */
  url: string;
  /** Where to ask next time: the address asked, after any permanent moves at the start of the way. */
  permanent: { url: string; local: boolean };
  /** The whole way lay at home. */
  local: boolean;
}

export interface Web {
  /** A GET that checks the address of each redirect. It fails with a message for a parent. */
  open: (target: Target, signal: AbortSignal) => Promise<Answer>;
  /** The same with the whole body, within a size and a time. */
  read: (target: Target, limits: { bytes: number; ms: number }) => Promise<Answer & { bytes: Buffer }>;
}

interface Deps {
  fetch: Fetch;
  resolveHost: ResolveHost;
  clock: Timers;
  /** Ends every read. */
  closing: AbortSignal;
  /** In a development run, a server that answers for these hosts. */
  standIn: { url: string; hosts: () => Promise<Set<string>> } | null;
}

function httpAddress(text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw problem('notHttp');
  return url;
}

/** `fetch` refuses an address that holds a name and a password, as those of private feeds do. */
function requestFor(url: URL, headers: Target['headers']): [string, Target['headers']] {
  if (!url.username) return [url.href, headers];
  const secret = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  return [url.origin + url.pathname + url.search, { ...headers, authorization: `Basic ${secret}` }];
}

async function bodyOf(response: Response, maxBytes: number): Promise<Buffer> {
  if (Number(response.headers.get('content-length')) > maxBytes) throw tooLarge(maxBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    if (!(chunk instanceof Uint8Array)) continue;
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function createWeb({ fetch, resolveHost, clock, closing, standIn }: Deps): Web {
  /** The address to ask, and whether it is at home. What a stand-in serves is as its feed is: on the internet, or typed. */
  async function routeTo(url: URL, mayBeLocal: boolean): Promise<{ to: URL; local: boolean }> {
    if (standIn && (await standIn.hosts()).has(url.host))
      return { to: new URL(standIn.url.replace(/\/+$/, '') + url.pathname + url.search), local: false };
    if (standIn && url.origin === new URL(standIn.url).origin) return { to: url, local: mayBeLocal };
    const local = (await placeOf(url, resolveHost)) === 'home';
    if (local && !mayBeLocal) throw problem('privateAddress');
    return { to: url, local };
  }

  async function follow(target: Target, signal: AbortSignal): Promise<Answer> {
    let url = httpAddress(target.url);
    let mayBeLocal = target.mayBeLocal;
    let permanent = { url: url.href, local: mayBeLocal };
    let movedForGood = true;
    for (let redirects = 0; redirects <= LIMITS.redirects; redirects += 1) {
      const { to, local } = await routeTo(url, mayBeLocal);
      if (movedForGood) permanent = { url: url.href, local };
      const [address, headers] = requestFor(to, target.headers);
      const response = await fetch(address, { headers, signal, redirect: 'manual' });
      if (response.ok || response.status === 304) return { response, url: url.href, permanent, local };

      await response.body?.cancel();
      const location = REDIRECTS.has(response.status) && response.headers.get('location');
      if (!location) throw refusedWith(response.status);
      movedForGood &&= PERMANENT.has(response.status);
      mayBeLocal = local;
      url = httpAddress(location, url);
    }
    throw problem('redirects');
  }

  const open: Web['open'] = (target, signal) =>
    follow(target, signal).catch((error: unknown) => Promise.reject(unanswered(error, signal)));

  return {
    open,
    async read(target, { bytes, ms }) {
      const request = new AbortController();
      const signal = AbortSignal.any([request.signal, closing]);
      const stopTimer = clock.after(ms, () => request.abort(problem('slow')));
      try {
        const answer = await open(target, signal);
        return { ...answer, bytes: await bodyOf(answer.response, bytes) };
      } catch (error) {
        const failure = unanswered(error, signal, 'cut');
        request.abort();
        throw failure;
      } finally {
        stopTimer();
      }
    },
  };
}
