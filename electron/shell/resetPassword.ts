import { fstatSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { answerNeedsWindow } from './terminal.ts';

/** Run by an administrator, so it must leave nothing of its own in the family's folder, Chromium's files included. */
export async function resetPassword(usualDataFolder: string): Promise<void> {
  const profile = mkdtempSync(join(tmpdir(), 'ritournelle-reset-'));
  app.setPath('userData', profile);
  const { resetPasswordCommand } = await import('../accounts/resetCommand.ts');
  const { exitCode, message } = await resetPasswordCommand(process.argv.slice(1), usualDataFolder);

  const stream = exitCode === 0 ? process.stdout : process.stderr;
  await new Promise((resolve) => stream.on('error', resolve).write(`${message}\n`, resolve));
  if (answerNeedsWindow(process.platform, () => fstatSync(1))) {
    await app.whenReady();
    await dialog.showMessageBox({ type: exitCode === 0 ? 'info' : 'error', title: app.name, message });
  }
  await rm(profile, { recursive: true, force: true }).catch(() => {});
  app.exit(exitCode);
}
