import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Picture } from '../catalogue/source.ts';
import type { PermittedFile } from '../playback/windowOutput.ts';

export const SCHEME = 'ritournelle';
export const ORIGIN = `${SCHEME}://app`;

/** Mantine writes its theme into style elements, hence the one inline allowance. */
const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "media-src 'self'",
  "base-uri 'self'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A worker runs under the policy of its own script. The one that measures loudness reads the audio. */
const ASSET_POLICY = `default-src 'none'; connect-src ${ORIGIN}/audio/`;

const ASSET_TYPES = new Map([
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

export interface SiteContent {
  /** The built renderer. */
  folder: string;
  cover: (scheme: string, key: string) => Promise<Picture | null>;
  audio: (token: string) => Promise<PermittedFile | null>;
}

const notFound = (): Response => new Response(null, { status: 404 });

function reply(body: Uint8Array, type: string, policy = "default-src 'none'"): Response {
  return new Response(new Uint8Array(body), {
    headers: { 'Content-Type': type, 'Content-Security-Policy': policy, 'X-Content-Type-Options': 'nosniff' },
  });
}

// The app's own small files are read at once: a turn of the event loop can last as long as the services take to load.
async function route(request: Request, { folder, cover, audio }: SiteContent): Promise<Response> {
  const { host, pathname } = new URL(request.url);
  if (host !== 'app' || request.method !== 'GET') return notFound();
  const [, area, name = '', key = ''] = pathname.split('/');

  if (area === 'assets') {
    const type = ASSET_TYPES.get(extname(name));
    return type && /^[\w.-]+$/.test(name)
      ? reply(readFileSync(join(folder, area, name)), type, ASSET_POLICY)
      : notFound();
  }
  if (area === 'covers') {
    const picture = await cover(name, decodeURIComponent(key));
    return picture?.mime.startsWith('image/') ? reply(picture.bytes, picture.mime) : notFound();
  }
  if (area === 'audio') {
    const file = await audio(name);
    return file
      ? (await import('./audioResponse.ts')).audioResponse(file, request.headers.get('Range'))
      : notFound();
  }
  return reply(readFileSync(join(folder, 'index.html')), 'text/html; charset=utf-8', PAGE_POLICY);
}

/** All that the window can load: its own page and assets, covers by key, and the audio that is permitted. */
export function serveSite(content: SiteContent): (request: Request) => Promise<Response> {
  return (request) => route(request, content).catch(notFound);
}
