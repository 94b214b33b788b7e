import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/setup/folders.js';
import { button, field, inspect } from './support/forms.ts';
import { expect, test } from './support/index.ts';

test('a build with a preview password asks for it first @long', async ({ app, scratch }) => {
  app.root = join(scratch, 'preview');
  cpSync(join(ROOT, 'package.json'), join(app.root, 'package.json'));
  for (const name of ['node_modules', 'resources'])
    symlinkSync(join(ROOT, name), join(app.root, name), 'junction');
  const builder = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js');
  execFileSync(
    process.execPath,
    [builder, 'build', '--logLevel', 'error', '--outDir', join(app.root, 'out')],
    {
      cwd: ROOT,
      env: { ...process.env, VITE_PREVIEW_PASSWORD: 'sésame' },
    },
  );

  const page = await app.launch();
  const teaser = page.getByRole('heading', { name: 'Ritournelle arrive !!' });
  await field(page, 'Mot de passe').fill('sesame');
  await button(page, 'Accéder').click();
  await expect(page.getByText('Mot de passe incorrect.')).toBeVisible();
  await expect(teaser).toBeVisible();
  await inspect(page, 'preview-gate');

  await field(page, 'Mot de passe').fill('sésame');
  await button(page, 'Accéder').click();
  await expect(teaser).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
});
