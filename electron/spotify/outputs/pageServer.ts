import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type Addresses, PLAYER_NAME } from '../addresses.ts';
import { listenOnLoopback } from '../loopback.ts';
import { type PageOrder, type PageReport, pageReport } from '../page/messages.ts';
import { PAGE_FILES, readPageFile } from '../pageFiles.ts';

export interface PageServer {
  /** Holds this launch's secret. */
  url: string;
  send: (order: PageOrder) => void;
  close: () => void;
}

interface Deps {
  addresses: Addresses;
  accessToken: () => Promise<string>;
  onReport: (report: PageReport) => void;
  onOpen: () => void;
  onHangUp: () => void;
}

/** Serves the player page to one browser: orders go down an event stream, and reports come back as posts. */
export async function servePage(deps: Deps): Promise<PageServer> {
  const { addresses, accessToken, onReport, onOpen, onHangUp } = deps;
  const secret = randomBytes(24).toString('base64url');
  const spotify = `${new URL(addresses.sdk).origin} ${new URL(addresses.api).origin}`;
  const headers = {
    'cache-control': 'no-store',
    'referrer-policy': 'strict-origin',
    'content-security-policy': `default-src 'self' ${spotify}; media-src blob: data: ${spotify}; frame-ancestors 'none'`,
  };
  let channel: ServerResponse | undefined;

  const send = (order: PageOrder): void => void channel?.write(`data: ${JSON.stringify(order)}\n\n`);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, given, name = ''] = request.url?.split('/') ?? [];
    const type = PAGE_FILES.get(name);
    const reply = (status: number, body = ''): void =>
      void response.writeHead(status, { ...headers, 'content-type': type ?? 'text/plain' }).end(body);

    // A 404 for it would stand in the sound test's report as a false lead.
    if (request.url === '/favicon.ico') return reply(204);
    // The Host check keeps out a web page whose name has been pointed at this computer.
    if (given !== secret || request.headers.host !== host) return reply(404);
    if (type) return reply(200, await readPageFile(name));
    if (name === 'token') return reply(200, await accessToken());
    if (name === 'reports') {
      onReport(pageReport.parse(await json(request)));
      return reply(204);
    }
    if (name !== 'orders' || channel) return reply(404);
    channel = response
      .writeHead(200, { ...headers, 'content-type': 'text/event-stream' })
      .on('close', onHangUp);
    onOpen();
    send({
      type: 'load',
      sdkUrl: addresses.sdk,
      name: PLAYER_NAME,
      needsWidevine: addresses.standIn === null,
    });
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  const host = `127.0.0.1:${await listenOnLoopback(server, 0)}`;

  return {
    url: `http://${host}/${secret}/index.html`,
    send,
    close: () => server.close().closeAllConnections(),
  };
}
