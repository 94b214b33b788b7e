import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import {
  addChild,
  type Child,
  finishOnboarding,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { type App, expect, expectAccessible, screenshot, test } from './support/index.ts';
import { startUpdateFeed } from './support/updateFeed.ts';

async function openPanel({ page, call }: App, child: Child): Promise<Locator> {
  await signInChild(call, child);
  await page.getByRole('heading', { name: /^Bonjour/ }).waitFor();
  await unlockToParentSpace(call);
  await page
    .getByRole('navigation', { name: 'Navigation principale' })
    .getByRole('link', { name: 'Paramètres' })
    .click();
  await page.getByRole('tab', { name: 'Application' }).click();
  return page.getByRole('region', { name: 'Mises à jour' });
}

test('a parent updates the app from a feed that fails in every way first', async ({ app, scratch }) => {
  // The updater replaces the running AppImage and starts the new one, for which a shell script can stand.
  const installed = join(scratch, 'ritournelle-0.1.0.AppImage');
  const reopened = join(scratch, 'reopened');
  const release = `#!/bin/sh\n[ -n "$APPIMAGE_EXIT_AFTER_INSTALL" ] || echo "$0" > '${reopened}'\n`.padEnd(
    200_000,
  );
  const feed = await startUpdateFeed(Buffer.from(release));
  await writeFile(installed, 'old');
  await mkdir(app.dataDir);
  const feedFile = `provider: generic\nurl: ${feed.url}\nupdaterCacheDirName: updates\n`;
  await writeFile(join(app.dataDir, 'app-update.yml'), feedFile);

  await app.launch({ APPIMAGE: installed, XDG_CACHE_HOME: join(scratch, 'cache') });
  await signUpParent(app.call);
  const child = await addChild(app.call);
  await finishOnboarding(app.call);
  let panel = await openPanel(app, child);
  const press = (name: string): Promise<void> => panel.getByRole('button', { name }).click();
  const check = (): Promise<void> => press('Rechercher une mise à jour');
  expect(feed.requests, 'nothing is asked unbidden').toBe(0);

  await test.step('no network, the same version, a newer one', async () => {
    feed.reachable = false;
    await check();
    await expect(panel.getByRole('alert')).toContainText('Impossible de joindre le serveur');
    feed.reachable = true;
    feed.version = (await app.call('updates.status')).currentVersion;
    await check();
    await expect(panel.getByRole('status')).toHaveText('Ritournelle est à jour.');
    await expect(panel.getByRole('alert')).toBeHidden();
    feed.version = '99.0.0';
    await check();
    await expect(panel.getByRole('status')).toHaveText('La version 99.0.0 est disponible.');
  });

  await test.step('a wrong checksum, a cut download, a cancelled one', async () => {
    for (const [delivery, message] of [
      ['corrupt', 'il a été écarté'],
      ['cut', 'a été interrompu'],
    ] as const) {
      feed.delivery = delivery;
      await press('Télécharger');
      await expect(panel.getByRole('alert')).toContainText(message);
      expect(await app.attempt('updates.install')).toMatchObject({ failure: { code: 'CONFLICT' } });
    }
    await screenshot(app.page, 'updates-failed');
    feed.delivery = 'held';
    await press('Télécharger');
    await expect
      .poll(() => {
        feed.trickle();
        return panel.getByRole('progressbar').getAttribute('aria-valuenow');
      })
      .toBe('50');
    await expectAccessible(app.page);
    await screenshot(app.page, 'updates-downloading', '1024x600');
    await press('Annuler');
    await expect(panel.getByRole('status')).toHaveText('La version 99.0.0 est disponible.');
    await expect(panel.getByRole('alert')).toBeHidden();
  });

  await test.step('a downloaded update installs neither for a child nor on quit', async () => {
    feed.delivery = 'whole';
    await press('Télécharger');
    await expect(panel.getByRole('status')).toContainText('est prête');
    await signInChild(app.call, child);
    expect(await app.attempt('updates.install')).toMatchObject({ failure: { code: 'UNAUTHORIZED_PARENT' } });
    await app.restart();
    expect(await readFile(installed, 'utf8')).toBe('old');
  });

  panel = await openPanel(app, child);
  await check();
  await press('Télécharger');
  await press('Installer et redémarrer');
  const started = async () => (await readFile(reopened, 'utf8').catch(() => '')).trim();
  await expect.poll(started).not.toBe('');
  await expect.poll(() => app.isRunning).toBe(false);
  expect(existsSync(installed), 'the update has another name').toBe(false);
  expect(await readFile(await started(), 'utf8')).toBe(release);
  await feed.close();
});
