import { existsSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { type Call, signInParent, unlockToParentSpace } from '#tests/support/people.ts';
import { call as callThrough } from './support/calls.ts';
import { expect, test, xdotool } from './support/index.ts';

test('after a lock with a dialog open, and after a restore, the app comes back locked with all its rights', async ({
  app,
  demo,
  scratch,
}) => {
  const profile = join(app.dataDir, 'chromium');
  const portFile = join(profile, 'DevToolsActivePort');
  const mainPid = () => Number(readlinkSync(join(profile, 'SingletonLock')).split('-').at(-1));

  /** Playwright did not start the new copy, so it is reached through its DevTools port. */
  async function throughRelaunch(cause: () => Promise<unknown>): Promise<Call> {
    const before = mainPid();
    rmSync(portFile);
    await cause().catch(() => {});
    const port = () => (existsSync(portFile) ? readFileSync(portFile, 'utf8').split('\n')[0] : '');
    await expect.poll(port, { timeout: 60_000 }).not.toBe('');
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)).contexts();
    const page: Page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
    await expect(page.getByRole('button', { name: 'Léa' })).toBeVisible({ timeout: 60_000 });
    expect(mainPid()).not.toBe(before);
    expect(readFileSync(`/proc/${mainPid()}/status`, 'utf8')).toMatch(/NoNewPrivs:\s+0/);
    await expect
      .poll(() => xdotool('getactivewindow', 'getwindowgeometry').catch(() => 'none'))
      .toContain('1920x1080');
    return (name, input) => callThrough(page, name, input);
  }

  // As an AppImage does, this starts the real executable, which is gone once the app has exited.
  const appImage = join(scratch, 'Ma "musique" $HOME.AppImage');
  const starts = join(scratch, 'starts');
  const script = `#!/bin/sh\nbasename "$0" >> '${starts}'\nexec '${app.command.executablePath}' "$@"\n`;
  writeFileSync(appImage, script, { mode: 0o755 });

  await app.launch({ APPIMAGE: appImage });
  try {
    await signInParent(app.call, demo.parent);
    await app.electron.evaluate(({ dialog }) => {
      dialog.showOpenDialog = () => new Promise(() => Object.assign(globalThis, { dialogIsOpen: true }));
    });
    app.call('backups.import').catch(() => {});
    await expect.poll(() => app.electron.evaluate(() => 'dialogIsOpen' in globalThis)).toBe(true);
    const call = await throughRelaunch(() => app.call('lock.engage'));

    await unlockToParentSpace(call, demo.parent);
    await call('backups.takeNow', undefined);
    const { backups } = await call('backups.overview', undefined);
    await throughRelaunch(() => call('backups.restore', { number: backups[0]!.number }));
    expect(readFileSync(starts, 'utf8')).toBe(`${basename(appImage)}\n`.repeat(2));
  } finally {
    process.kill(mainPid(), 'SIGKILL');
  }
});
