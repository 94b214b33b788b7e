import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { z } from 'zod';
import { toLinuxPath } from './prefix.ts';

/**
 * Lends Linux's ffmpeg to tests under Wine, which can start a Linux program but cannot wait for it.
 * Resolves to the address, secret from the computer's other users, to which they post their arguments.
 */
export async function startFfmpegRelay(): Promise<string> {
  const secretPath = `/${randomUUID()}`;
  const server = createServer((request, response) => {
    if (request.url !== secretPath) return void response.writeHead(404).end();
    json(request)
      .then((args) => promisify(execFile)('ffmpeg', z.array(z.string()).parse(args).map(toLinuxPath)))
      .then(
        () => response.end(),
        (error: unknown) => response.writeHead(500).end(String(error)),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${secretPath}`;
}
