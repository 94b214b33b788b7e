import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';

/** What Chromium prints as it aborts, when it may not make a user namespace and its helper is not root's. */
const NO_SANDBOX = /SUID sandbox helper binary|No usable sandbox/;

const quoted = (path: string): string => `'${path.replaceAll("'", String.raw`'\''`)}'`;

/** What to do about an Electron that Linux keeps from starting, or null if that is not its trouble. */
export function sandboxAdvice(executable: string, complaint: string): string | null {
  if (!NO_SANDBOX.test(complaint)) return null;
  const helper = quoted(join(dirname(executable), 'chrome-sandbox'));
  return [
    'this system does not let Electron make its sandbox (Ubuntu restricts user namespaces since 24.04).',
    'Give its helper to root, then start again. This is needed once for each install of Electron:',
    `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`,
    "On a family's computer, install the .deb instead, which sets this up. Do not use --no-sandbox.",
  ].join('\n');
}

/** Asks Electron itself: the kernel's settings do not tell whether an AppArmor profile exempts it. */
export function complaintOf(executable: string): string {
  return spawnSync(executable, ['--version'], { encoding: 'utf8', timeout: 5_000 }).stderr ?? '';
}
