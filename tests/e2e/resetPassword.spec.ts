import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SIGN_UP, signInParent, signUpParent } from '#tests/support/people.ts';
import { expect, test } from './support/index.ts';

test('the documented reset command runs with no display, and for root only', async ({ app, scratch }) => {
  await app.launch();
  await signUpParent(app.call);

  const { executablePath, args, env } = app.command;
  const { status, stdout } = spawnSync(
    executablePath,
    [...args, '--reset-password', '--ozone-platform=headless'],
    {
      env: { ...env, DISPLAY: '', XDG_CONFIG_HOME: join(scratch, 'config') },
      encoding: 'utf8',
      timeout: 60_000,
    },
  );
  const isRoot = process.getuid?.() === 0;
  expect(status).toBe(isRoot ? 0 : 1);
  // With `sudo -E`, this would be the family's own folder.
  expect(readdirSync(scratch, { recursive: true })).not.toContain(join('config', 'Ritournelle'));

  const printed = /(\w{4}-){4}\w{4}/.exec(stdout)?.[0];
  await signInParent(app.call, { ...SIGN_UP, password: printed ?? SIGN_UP.password });
  const titles = (await app.call('notices.list')).map(({ title }) => title);
  expect(titles.includes('Mot de passe réinitialisé')).toBe(isRoot);
});
