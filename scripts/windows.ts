// The unit tests on Windows' own Node, under Wine. The arguments go to Vitest.
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './desktop/daemons.ts';
import { run, stopOnSetupError } from './setup/programs.js';
import { copyForWindows } from './wine/checkout.ts';
import { startFfmpegRelay } from './wine/ffmpegRelay.ts';
import { ensurePrefix, ensureWindowsNode, WINE_ENV } from './wine/prefix.ts';

process.on('uncaughtException', stopOnSetupError);

ensurePrefix();
const node = ensureWindowsNode();
const cwd = copyForWindows();
const env = {
  ...WINE_ENV,
  RITOURNELLE_WINE: '1',
  // Vitest always colours its output on Windows, even in a log.
  ...(!process.stdout.isTTY && { NO_COLOR: '1' }),
  RITOURNELLE_FFMPEG_URL: await startFfmpegRelay(),
  NODE_OPTIONS: `--require ${JSON.stringify(`Z:${join(cwd, 'scripts/wine/noKeepAlive.cjs')}`)}`,
};

// Under Wine, Node cannot write to a Linux pipe: it writes to a file, which is shown as it grows.
const log = join(scratchFolder('wine'), 'output.log');
const output = openSync(log, 'a');
const unread = openSync(log, 'r');
setInterval(() => process.stdout.write(readFileSync(unread)), 200);

const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
process.exitCode = await run('wine', [node, ...vitest], { cwd, env, stdio: ['ignore', output, output] });
process.stdout.write(readFileSync(unread), () => process.exit());
