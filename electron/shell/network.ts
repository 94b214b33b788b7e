import { Readable } from 'node:stream';
import { app, type IncomingMessage, net, type Session, session } from 'electron';
import type { Fetch, ResolveHost } from '../platform/http.ts';

/** In memory, and apart from the window's session, which refuses every request. */
const PARTITION = 'services';
const WITHOUT_BODY = new Set([204, 205, 304]);

const servicesSession = (): Session => session.fromPartition(PARTITION, { cache: false });

/** The resolver and the cache that `systemFetch` uses, so that the address checked is the one then asked. */
export const systemResolveHost: ResolveHost = async (host) =>
  (await servicesSession().resolveHost(host)).endpoints.map(({ address }) => address);

function toResponse(message: IncomingMessage): Response {
  const hasBody = message instanceof Readable && !WITHOUT_BODY.has(message.statusCode);
  return new Response(hasBody ? message : null, {
    status: message.statusCode,
    headers: Object.entries(message.headers).map(([name, value]) => [name, String(value)]),
  });
}

/**
 * Chromium's network stack, which has the system's proxy and certificates: antivirus programs and parental filters
 * inspect HTTPS. `net.fetch` would be shorter, but it fails on a redirection that it may not follow.
 */
export const systemFetch: Fetch = async (input, init) => {
  const request = new Request(input, init);
  const sent = request.body && Buffer.from(await request.arrayBuffer());
  request.signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Response>();
  const outgoing = net.request({
    session: servicesSession(),
    method: request.method,
    url: request.url,
    headers: { ...Object.fromEntries(request.headers), 'user-agent': `${app.name}/${app.getVersion()}` },
    credentials: 'omit',
    redirect: 'manual',
  });
  const cancel = (): void => outgoing.abort();
  request.signal.addEventListener('abort', cancel);
  outgoing.on('abort', () => reject(request.signal.reason));
  outgoing.on('error', reject);
  outgoing.on('response', (message) => {
    // The body's reader is told of a cut. Until there is one, the error must not go uncaught.
    message.on('error', reject);
    void Promise.try(toResponse, message).then(resolve, reject);
  });
  outgoing.on('redirect', (status, _method, location) => {
    resolve(new Response(null, { status, headers: { location } }));
    cancel();
  });
  outgoing.end(sent ?? undefined);
  return promise;
};
