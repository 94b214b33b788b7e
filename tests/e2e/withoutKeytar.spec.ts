import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { addChild, finishOnboarding, signUpParent } from '#tests/support/people.ts';
import { ROOT } from '../../scripts/setup/folders.js';
import { button } from './support/forms.ts';
import { expect, screenshot, test } from './support/index.ts';
import { goTo } from './support/parentConsole.ts';

test("without keytar's binary, the app opens, Spotify connects, and the parent is told what is lost", async ({
  app,
  scratch,
}) => {
  app.root = join(scratch, 'clone');
  for (const name of ['package.json', 'out', 'node_modules/keytar/package.json', 'node_modules/keytar/lib'])
    cpSync(join(ROOT, name), join(app.root, name), { recursive: true });
  for (const name of ['node_modules/better-sqlite3', 'resources'])
    symlinkSync(join(ROOT, name), join(app.root, name));

  const standIn = await startStandIn();
  const page = await app.launch({ RITOURNELLE_SPOTIFY_URL: standIn.url });
  await signUpParent(app.call);
  await addChild(app.call);
  await finishOnboarding(app.call);
  await connectSpotify(app.call);

  await goTo(page, 'Spotify');
  await expect(page.getByRole('alert', { name: 'Connexion non mémorisée' })).toContainText(
    /reconnecter Spotify à chaque démarrage.*Diagnostics/,
  );
  await screenshot(page, 'without-keytar-spotify', ['1366x768']);

  await goTo(page, 'Diagnostics');
  await button(page, 'Lancer les tests').click();
  await expect(page.getByText(/\(keytar\) manque à cette installation/)).toBeVisible();
  await expect(page.getByText('Spotify répond pour le compte de')).toBeVisible();
  await screenshot(page, 'without-keytar-diagnostics', ['1366x768']);
  await standIn.close();
});
