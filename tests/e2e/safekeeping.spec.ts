import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signInParent, unlockToParentSpace } from '#tests/support/people.ts';
import { forceRoute } from './support/forms.ts';
import { type App, expect, expectAccessible, screenshot, test } from './support/index.ts';

/** A script stands for the program that is relaunched, and the test starts the app itself, so as to keep hold of it. */
async function throughRelaunch(app: App, click: () => Promise<void>) {
  const asked = join(app.dataDir, '..', 'relaunch-asked');
  const appImage = `${asked}.AppImage`;
  writeFileSync(appImage, `#!/bin/sh\ntouch '${asked}'\n`, { mode: 0o755 });
  await app.electron.evaluate((_, program) => void (process.env.APPIMAGE = program), appImage);
  const exited = once(app.electron.process(), 'close');
  await click().catch(() => {});
  await exited;
  await expect.poll(() => existsSync(asked)).toBe(true);
  rmSync(asked);
  return app.launch();
}

test('a parent backs up, restores and undoes it, then rescues a damaged database', async ({
  app,
  demo,
  scratch,
}) => {
  const blocked = async () => (await app.call('rules.blocks')).map(({ name }) => name);
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  async function openBackups() {
    await signInParent(app.call, demo.parent);
    await forceRoute(app.page, '/dashboard');
    await app.page
      .getByRole('navigation', { name: 'Navigation principale' })
      .getByRole('link', { name: 'Paramètres' })
      .click();
    await app.page.getByRole('tab', { name: 'Sauvegardes' }).click();
  }

  await app.launch();
  await openBackups();
  await button('Sauvegarder maintenant').click();
  await expect(app.page.getByText('Sauvegarde terminée')).toBeVisible();
  await app.answerNextDialog(join(scratch, 'famille.db'));
  await button('Exporter vers un fichier').click();
  await expect(app.page.getByText('Données exportées')).toBeVisible();
  await expectAccessible(app.page);
  await screenshot(app.page, 'backups');

  await test.step('a screen that fails to draw offers to try again', async () => {
    const restore = await app.page.evaluateHandle(() => {
      const sound = Object.getOwnPropertyDescriptors(Date.prototype);
      Object.assign(Date.prototype, { toLocaleDateString: null });
      return () => Object.defineProperties(Date.prototype, sound);
    });
    await button('Sauvegarder maintenant').click();
    await expect(app.page.getByText('Une erreur est survenue')).toBeVisible();
    await expectAccessible(app.page);
    await restore.evaluate((repair) => void repair());
    await button('Réessayer').click();
  });
  await app.call('rules.block', { childId: null, kind: 'artist', name: 'Les Casseroles' });
  await app.call('children.remove', demo.hugo);

  await app.page.getByRole('row', { name: 'À votre demande' }).first().getByRole('button').click();
  await expect(app.page.getByRole('dialog')).toContainText(
    /Un profil en plus.:.Hugo.*Les Casseroles.*n’est plus bloqué/,
  );
  await app.page.getByLabel('Reprendre aussi ces règles plus souples').check();
  await expectAccessible(app.page);
  await screenshot(app.page, 'restore-preview');
  await throughRelaunch(app, () => button('Restaurer et redémarrer').click());
  await expect(app.page.getByRole('listitem')).toHaveText([/Léa/, /Hugo/]);
  await openBackups();
  expect(await blocked()).not.toContain('Les Casseroles');
  await expect(app.page.getByText('Règles assouplies à votre demande')).toBeVisible();
  await screenshot(app.page, 'restore-done');
  await button('Annuler la restauration').click();
  await throughRelaunch(app, () => button('Restaurer et redémarrer').click());
  await signInParent(app.call, demo.parent);
  expect(await blocked()).toContain('Les Casseroles');

  await app.call('lock.engage');
  await app.quit();
  writeFileSync(join(app.dataDir, 'family.db'), 'abîmé'.repeat(2000));
  const page = await app.launch();
  await expect(page.getByText('est endommagé')).toBeVisible();
  await expect(button('Quitter')).toBeHidden();
  await page.getByLabel('Mot de passe d’un parent').fill(demo.parent.password);
  await page.keyboard.press('Enter');
  await expect(button('Quitter')).toBeVisible();
  await expectAccessible(page);
  await screenshot(page, 'rescue');
  await app.answerNextDialog(join(scratch, 'famille.db'));
  await button('Importer un fichier').click();
  await throughRelaunch(app, () => button('Restaurer et redémarrer').click());
  await expect(button('Léa')).toBeVisible();
  await unlockToParentSpace(app.call, demo.parent);
});
