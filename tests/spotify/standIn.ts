import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from '#electron/spotify/loopback.ts';
import { createAuthority } from './authority.ts';
import { createCatalogue } from './catalogue.ts';
import { catalogueRoutes } from './catalogueRoutes.ts';
import { type Answer, idIn, NOT_FOUND, type Received, type Routes } from './exchange.ts';
import { createFaults, FAULTS } from './faults.ts';
import { playerRoutes } from './playerRoutes.ts';
import { playlistRoutes } from './playlistRoutes.ts';
import { departuresFromSchema, hasReference } from './reference.ts';
import { stock } from './repertoire.ts';
import { shortLinkRoutes } from './shortLinks.ts';
import { createStream } from './stream.ts';

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

async function receive(message: IncomingMessage): Promise<Received> {
  const url = new URL(message.url ?? '/', 'http://127.0.0.1');
  const sent = await text(message);
  const isForm = message.headers['content-type']?.includes('urlencoded');
  return {
    method: message.method ?? '',
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    body: sent ? (isForm ? Object.fromEntries(new URLSearchParams(sent)) : JSON.parse(sent)) : undefined,
    bearer: message.headers.authorization?.replace('Bearer ', ''),
    at: performance.now(),
  };
}

function send(response: ServerResponse, { status, body, headers }: Answer): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

interface Options {
  /** For a test that moves time. */
  now?: () => number;
  /** Whether `close` fails on a call that Spotify's schema would not accept. */
  checked?: boolean;
}

/** Spotify on loopback, as unkind as the real one. */
export async function startStandIn({ now = () => performance.now(), checked = hasReference }: Options = {}) {
  const server = createServer((message, response) => {
    serve(message, response).catch((error: unknown) => send(response, { status: 500, body: String(error) }));
  });
  const url = `http://127.0.0.1:${await listenOnLoopback(server, 0)}`;

  const catalogue = createCatalogue();
  stock(catalogue);
  const authority = createAuthority(now);
  const stream = createStream(catalogue, now);
  const { take, fail, heal } = createFaults();
  const requests: Received[] = [];
  const routes: Routes = {
    ...authority.routes,
    ...shortLinkRoutes(),
    ...catalogueRoutes(catalogue, url),
    ...playlistRoutes(catalogue, url),
    ...playerRoutes(catalogue, stream, url, authority.accepts),
  };

  function route(request: Received, response: ServerResponse): Answer | null {
    if (request.path.startsWith('/v1/') && !authority.accepts(request.bearer))
      return FAULTS.falseUnauthorized;
    const outOfScope = authority.refusalOfScope(request);
    if (outOfScope) return outOfScope;
    for (const [template, answer] of Object.entries(routes)) {
      const id = idIn(template, `${request.method} ${request.path}`);
      if (id !== null) return answer(request, id, response);
    }
    return NOT_FOUND;
  }

  async function serve(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await receive(message);
    requests.push(request);
    response.setHeader('access-control-allow-origin', '*');
    const fault = take(request)?.fault;
    if (fault === 'drop') return void response.destroy();
    if (fault instanceof Promise) await fault;
    const answer = fault && !(fault instanceof Promise) ? fault : route(request, response);
    request.status = answer?.status;
    if (answer) send(response, answer);
  }

  /** The requests so far whose `METHOD /path` matches; by default, the calls to the Web API. */
  const received = (on = / \/v1\//): Received[] =>
    requests.filter(({ method, path }) => on.test(`${method} ${path}`));

  async function close(): Promise<void> {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
    const departures = checked && received().length > 0 ? await departuresFromSchema(received()) : [];
    if (departures.length > 0) throw new Error(`Spotify's schema refuses:\n${departures.join('\n')}`);
  }

  return { url, catalogue, authority, stream, received, fail, heal, close };
}
