import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '#tests/support/services.ts';
import { downloadPatiently, STALL_MS } from '../../../scripts/electron/download.ts';
import { sandboxAdvice } from '../../../scripts/electron/sandbox.ts';
import { serve } from './loopback.ts';

describe("Electron's download", () => {
  const PART = Buffer.alloc(5_100_000, 'zip');
  const ZIP = Buffer.concat(Array(8).fill(PART));

  async function startDownload() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const asked = Promise.withResolvers<ServerResponse>();
    const mirror = await serve((_, response) => asked.resolve(response));
    const events = new EventEmitter();
    const shown: string[] = [];
    const file = downloadPatiently(
      {
        artifactName: 'electron',
        version: '45.0.0',
        platform: 'linux',
        arch: 'x64',
        checksums: { 'electron-v45.0.0-linux-x64.zip': hash('sha256', ZIP) },
        cacheRoot: scratchFolder(),
        mirrorOptions: { resolveAssetURL: async () => `${mirror}/electron.zip` },
      },
      (progress) => events.emit('progress', shown.push(progress)),
    );
    const response = (await asked.promise).setHeader('content-length', ZIP.length);
    async function send(bytes: Buffer) {
      const received = once(events, 'progress');
      response.write(bytes);
      await received;
    }
    return { file, shown, send, response };
  }

  test('finishes on a slow line, showing its progress', async () => {
    const { file, shown, send, response } = await startDownload();
    await send(ZIP.subarray(0, 3));
    for (let part = 0; part < 8; part++) {
      vi.advanceTimersByTime(STALL_MS - 1);
      await send(PART.subarray(part === 0 ? 3 : 0));
    }
    response.end();
    expect(readFileSync(await file).equals(ZIP)).toBe(true);
    expect([shown[0], shown[1], shown.at(-1)]).toEqual(['0 of 41 MB', '5 of 41 MB', '41 of 41 MB']);
  });

  test.for([
    ['before its first byte', 0],
    ['on the way', 3],
  ] as const)('is given up when it stalls %s', async ([, bytes]) => {
    const { file, send } = await startDownload();
    if (bytes > 0) await send(ZIP.subarray(0, bytes));
    vi.advanceTimersByTime(STALL_MS);
    await expect(file).rejects.toThrow('nothing was received for 60 s');
  });
});

describe('an Electron that Linux denies its sandbox', () => {
  const MISCONFIGURED =
    "[16564:1226/093115.675453:FATAL:sandbox/linux/suid/client/setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly. Rather than run without sandboxing I'm aborting now.";

  test('comes with a command that a shell reads back whole', ({ skip }) => {
    skip(process.platform === 'win32', 'Windows has no Unix shell');
    const folder = "/home/zoé/L'appli $HOME";
    const [command] = /sudo .*/.exec(sandboxAdvice(`${folder}/electron`, MISCONFIGURED)!)!;
    const { stdout } = spawnSync('sh', ['-c', command.replaceAll('sudo', 'printf "%s\\n"')], {
      encoding: 'utf8',
    });
    const helper = `${folder}/chrome-sandbox`;
    expect(stdout.trim().split('\n')).toEqual(['chown', 'root:root', helper, 'chmod', '4755', helper]);
  });

  test('is not confused with one that failed otherwise', () => {
    expect(sandboxAdvice('/electron', 'error while loading shared libraries: libnss3.so')).toBeNull();
  });
});
