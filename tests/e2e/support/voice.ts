import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** The environment of an app that finds no voice, so that a test hears its music alone. */
export const NO_VOICE = {
  SPEECHD_ADDRESS: 'unix_socket:/nonexistent/speechd.sock',
  SPEECHD_CMD: '/bin/false',
};

/** Starts Speech Dispatcher on the test speaker, with its files in `folder`. `env` lets an app find it. */
export async function startVoice(folder: string) {
  const socket = join(folder, 'speechd.sock');
  const server = spawn(
    'speech-dispatcher',
    [
      '--run-single',
      '--timeout=0',
      `--socket-path=${socket}`,
      `--pid-file=${join(folder, 'pid')}`,
      `--log-dir=${folder}`,
    ],
    { stdio: 'ignore' },
  );
  await expect.poll(() => existsSync(socket)).toBe(true);
  return { env: { SPEECHD_ADDRESS: `unix_socket:${socket}` }, [Symbol.dispose]: () => void server.kill() };
}
