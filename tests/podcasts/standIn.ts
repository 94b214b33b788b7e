import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { loadDirectory } from '#electron/podcasts/directory/index.ts';
import { fold, stableHash } from '#shared/text.ts';
import { rssOf, type StandInShow } from './feeds.ts';
import { drawArtwork, storyAudio, STORY_SECONDS } from './media.ts';

export type Reply = (response: ServerResponse, request: IncomingMessage) => unknown;

const PAGE = '<!doctype html><html><head><title>Bienvenue</title></head><body>Connectez-vous</body></html>';
const CHAPTERS = ['Le départ', 'La rencontre', 'La tempête', 'La cabane', 'Le secret', 'Le retour'];

/** With an ETag, which it honours. */
export function file(body: string | Buffer, type = 'application/rss+xml'): Reply {
  const etag = `"${createHash('sha1').update(body).digest('hex')}"`;
  return (response, { headers }) =>
    headers['if-none-match'] === etag
      ? response.writeHead(304).end()
      : response
          .writeHead(200, { etag, 'content-type': type, 'content-length': Buffer.byteLength(body) })
          .end(body);
}

export const feed = (show: StandInShow): Reply => file(rssOf(show));

/** What publishers and networks do wrong. */
export const FAULTS = {
  status:
    (status: number): Reply =>
    (response) =>
      response.writeHead(status).end(),
  redirect:
    (status: number, location: string): Reply =>
    (response) =>
      response.writeHead(status, { location }).end(),
  webPage: file(PAGE, 'text/html'),
  silence: (() => {}) as Reply,
  /** The connection drops halfway through the announced length. */
  cut:
    (body: string | Buffer): Reply =>
    (response) => {
      const bytes = Buffer.from(body);
      response
        .writeHead(200, { 'content-length': bytes.length })
        .write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
    },
  /** A body that never ends, and announces no length. */
  endless: ((response) => {
    const chunk = Buffer.alloc(2 ** 20, ' ');
    response.on('drain', () => response.write(chunk)).write(chunk);
  }) as Reply,
  /** Answers "not modified" to any conditional request. */
  stale:
    (reply: Reply): Reply =>
    (response, request) =>
      request.headers['if-none-match'] ? response.writeHead(304).end() : reply(response, request),
};

export type Publisher = Awaited<ReturnType<typeof startPublisher>>;

/**
 * Podcast publishers and Apple's search, on loopback. Unless told otherwise, it answers each address of the built-in
 * directory with a made-up feed, and anything under `/audio/` and `/artwork/` with a tune or a picture of its own.
 */
export async function startPublisher() {
  const routes = new Map<string, Reply>();
  const requests: { path: string; headers: IncomingHttpHeaders }[] = [];
  const directory = await loadDirectory();
  /** What Apple knows. */
  const apple: Record<string, unknown>[] = directory.map(({ title, publisher, appleId, url }) => ({
    kind: 'podcast',
    collectionId: appleId ?? stableHash(url),
    collectionName: title,
    artistName: publisher,
    ...(!url.includes('radiofrance') && { feedUrl: url }),
  }));

  async function usualReply({ pathname, searchParams }: URL): Promise<Reply> {
    if (pathname.startsWith('/audio/')) return file(storyAudio(pathname), 'audio/wav');
    if (pathname.startsWith('/artwork/')) return file(await drawArtwork(pathname), 'image/png');
    if (pathname === '/search' || pathname === '/lookup') {
      const term = searchParams.get('term');
      const results = apple.filter(({ collectionName, collectionId }) =>
        term === null
          ? String(collectionId) === searchParams.get('id')
          : fold(String(collectionName)).includes(fold(term)),
      );
      return file(JSON.stringify({ resultCount: results.length, results }), 'text/javascript');
    }
    const show = directory.find(({ url }) => new URL(url).pathname === pathname);
    if (!show) return FAULTS.status(404);
    const id = stableHash(show.url);
    return feed({
      title: show.title,
      artwork: `/artwork/${id}.png`,
      itunes: { author: show.publisher },
      episodes: CHAPTERS.map((title, index) => ({
        title,
        audio: `/audio/${id}-${index}.wav`,
        audioType: 'audio/wav',
        seconds: STORY_SECONDS,
        ...(index === CHAPTERS.length - 1 && {
          date: new Date(new Date().setUTCHours(0, 0, 0, 0)).toUTCString(),
        }),
      })),
    });
  }

  // Node's 5 s would close, on a busy computer, a connection that its client is about to use again.
  const server = createServer({ keepAliveTimeout: 600_000 }, async (request, response) => {
    const url = new URL(request.url ?? '/', 'http://127.0.0.1');
    requests.push({ path: url.pathname + url.search, headers: request.headers });
    (routes.get(url.pathname) ?? (await usualReply(url)))(response, request);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    requests,
    apple,
    /** Sets what a path answers from now on, and gives its address. */
    serve(path: string, reply: Reply): string {
      routes.set(path, reply);
      return url + path;
    },
    close: async () => {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
