import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './setup/folders.js';
import { run, say } from './setup/programs.js';

/** Ends this script with a step's exit code, unless it succeeded. */
export function stopOnFailure(code: number): void {
  if (code !== 0) process.exit(code);
}

/** Runs the command of an npm package with this Node, and no shell, so that arguments pass unchanged. */
export async function tool(packageName: string, args: string[], command = packageName): Promise<void> {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  stopOnFailure(await run(process.execPath, [join(folder, bin[command]), ...args], { cwd: ROOT }));
}

export function build(): Promise<void> {
  // The oldest Electron that the app runs on, so that every machine builds the same code.
  process.env.ELECTRON_MAJOR_VER = '41';
  return tool('electron-vite', ['build', '--logLevel', 'warn']);
}

type Steps = Record<string, () => Promise<void>>;

export const CODE_CHECKS: Steps = {
  format: () => tool('oxfmt', ['--check']),
  lint: () => tool('oxlint', ['--type-aware', '--deny-warnings']),
  types: () => tool('typescript', ['-b'], 'tsc'),
};

/** Announces and runs each step, then ends this script, and with it what the steps left running. */
export async function runSteps(steps: Steps): Promise<never> {
  for (const [name, step] of Object.entries(steps)) {
    say(name);
    await step();
  }
  return process.exit(0);
}
