import { openVirtualScreen } from './desktop/index.ts';
import { complaintOf, sandboxAdvice } from './electron/sandbox.ts';
import { installedElectron } from './setup/electron.js';
import { ROOT } from './setup/folders.js';
import { isRoot, run, say } from './setup/programs.js';
import { hasDisplay } from './setup/system.js';

/** Chromium refuses to start as root with its sandbox on. */
export const SANDBOX_ARGS = isRoot ? ['--no-sandbox'] : [];

// Editors built on Electron leave this in their terminals; it would make ours a plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;

/** Opens the built app, and resolves to its exit code. */
export async function openApp(args: string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  if (!hasDisplay()) {
    await openVirtualScreen();
    say(`there is no display: running on the virtual one ${process.env.DISPLAY}. Ctrl+C stops it.`);
  }
  const { executable } = installedElectron();
  const code = await run(executable, [ROOT, ...SANDBOX_ARGS, ...args], { env: { ...process.env, ...env } });
  const mayLackSandbox = code !== 0 && process.platform === 'linux' && !isRoot;
  const advice = mayLackSandbox && sandboxAdvice(executable, complaintOf(executable));
  if (advice) say(advice);
  return code;
}
