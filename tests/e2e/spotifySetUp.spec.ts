import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import keytar from 'keytar';
import { KEYCHAIN_ID_FILE, KEYCHAIN_SERVICE } from '#electron/spotify/auth/keychain.ts';
import { contract } from '#shared/contract/index.ts';
import { GOOD_PLAY_MS } from '#shared/spotify.ts';
import { CLIENT_ID, TOKEN_MARK } from '#tests/spotify/authority.ts';
import { consentLink } from '#tests/spotify/connect.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import {
  addChild,
  finishOnboarding,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { forceRoute } from './support/forms.ts';
import { type App, expect, expectAccessible, screenshot, test } from './support/index.ts';
import { pressKeys, xdotool } from './support/keyboard.ts';
import { goTo } from './support/parentConsole.ts';

async function keychainTokens({ dataDir }: App): Promise<string[]> {
  const id = readFileSync(join(dataDir, KEYCHAIN_ID_FILE), 'utf8');
  const entries = await keytar.findCredentials(KEYCHAIN_SERVICE);
  return entries.filter(({ account }) => account.startsWith(id)).map(({ password }) => password);
}

/** Every file of the data folder that holds a token. The browsers' own folders are left to them. */
function filesWithToken({ dataDir }: App): string[] {
  return readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('spotify-browser'))
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => readFileSync(file).includes(TOKEN_MARK));
}

const visibleWindows = async (...filter: string[]): Promise<string[]> =>
  (await xdotool('search', '--onlyvisible', ...filter)).split('\n').toSorted();

test('a parent connects Spotify and hears it; after a restart, so does their child @long', async ({
  app,
  speaker,
}) => {
  const standIn = await startStandIn();
  const { catalogue } = standIn;
  let page = await app.launch({ RITOURNELLE_SPOTIFY_URL: standIn.url });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const look = async (name: string) => {
    await expectAccessible(page);
    await screenshot(page, `spotify-${name}`, ['1366x768', '1024x600']);
  };
  await signUpParent(app.call);
  const child = await addChild(app.call, { birthDate: '2016-03-01', look: 'middle' });
  await app.call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'basic' } });
  await finishOnboarding(app.call);

  await test.step('the form says what is missing, and keeps what was typed', async () => {
    await forceRoute(page, '/spotify-connect?from=onboarding');
    await expect(page.getByRole('link', { name: 'Retour à la configuration' })).toBeVisible();
    await expect(page.getByText('Spotify interdit les applications destinées aux enfants')).toBeVisible();
    await look('set-up');
    await button('Copier l’adresse').click();
    await expect
      .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe('http://127.0.0.1:8738/callback');

    await page.getByLabel('Client ID').fill('f'.repeat(32));
    await button('Connecter Spotify').click();
    await expect(page.getByText('Cochez cette case')).toBeVisible();
    await expect(page.getByRole('checkbox')).toBeFocused();
    await page.keyboard.press('Space');
    await button('Connecter Spotify').click();
    await expect(page.getByText('Spotify ne connaît pas ce Client ID')).toBeVisible();
    await expect(page.getByLabel('Client ID')).toHaveValue('f'.repeat(32));
  });

  await test.step('consent is refused, then given', async () => {
    await page.getByLabel('Client ID').fill(CLIENT_ID);
    await button('Connecter Spotify').click();
    await expect(page.getByRole('heading', { name: 'Connexion à Spotify…' })).toBeVisible();
    await expect(page.getByRole('note')).toContainText('client_id: Invalid');
    await look('waiting');
    await fetch(await consentLink(await app.nextOpenedLink(), 'Refuser'));
    await expect(page.getByText("Connexion annulée par l'utilisateur")).toBeVisible();
    await look('refused');

    await forceRoute(page, '/spotify-callback');
    await expect(page).toHaveURL(/spotify-connect$/);
    await page.getByRole('checkbox').check();
    await button('Connecter Spotify').click();
    await fetch(await consentLink(await app.nextOpenedLink()));
    await expect(page.getByRole('heading', { name: 'Connexion réussie' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Votre compte' })).toContainText(
      /Famille Exemple.*À renouveler avant le/,
    );
    expect(await keychainTokens(app)).toEqual([expect.stringContaining(TOKEN_MARK)]);
  });

  await test.step('a failed sound test names its step, and gives a report to copy', async () => {
    standIn.fail(FAULTS.unavailable, { on: /spotify-player/ });
    await button('Tester le son').click();
    const failure = page.getByRole('alert').filter({ hasText: /à l’étape «.Lecteur Spotify.»/ });
    await failure.getByRole('button', { name: 'Copier le rapport' }).click();
    await expect(button('Rapport copié')).toBeVisible();
    const report = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
    expect(report).toMatch(/The browser is Chrome\/\d+[^]*Console: .* 503 .*spotify-player\.js/);
    await button('Voir le rapport').click();
    await look('sound-test-failed');
    standIn.heal();
  });

  await test.step('the sound test asks after 15 s, and on "Non" tries a window with no way to browse', async () => {
    const { tone, id } = catalogue.track('Une souris verte');
    const question = () => expect(button('Oui')).toBeVisible({ timeout: 3 * GOOD_PLAY_MS });
    await button('Tester le son').click();
    await speaker.waitForSound(tone);
    await expect(page.getByText('Écoutez bien')).toBeVisible();
    await expect(button('Oui')).toBeHidden();
    await look('sound-test-listening');
    await question();
    await look('sound-test');
    const headless = standIn.stream.browser();
    await button('Non').click();
    await expect(page.getByText('Deuxième essai')).toBeVisible();
    await expect(page.getByText('Écoutez bien')).toBeVisible();
    await speaker.waitForSound(tone);
    const windowed = standIn.stream.browser();
    expect(windowed).not.toBe(headless);

    // A window with tabs and an address bar is named after the browser, and a bare one after its first page.
    const [bare = ''] = await visibleWindows('--class', '^chrom');
    await expect(visibleWindows('--classname', '^chrom')).rejects.toThrow();
    const before = await visibleWindows('--name', '');
    await xdotool('windowactivate', '--sync', bare);
    await pressKeys(
      ...['t', 'n', 'shift+n', 'l', 'o', 's', 'p', 'u', 'h', 'r', 'w'].map((key) => `ctrl+${key}`),
    );
    await pressKeys('F1', 'F11', 'F12', 'alt+Home', 'shift+Escape');
    await xdotool('mousemove', '--window', bare, '200', '200', 'click', '3');
    await question();
    expect(await visibleWindows('--name', '')).toEqual(before);
    expect(standIn.stream.current()).toMatchObject({ device: { id: windowed?.id }, paused: false });
    await page
      .getByRole('region', { name: 'Test du son' })
      .getByRole('button', { name: 'Écouter sur Spotify' })
      .click();
    expect(await app.nextOpenedLink()).toBe(`https://open.spotify.com/track/${id}`);
    await button('Oui').click();
    await expect(page.getByText('Le son a été vérifié.')).toBeVisible();
    await speaker.waitForSilence();
    expect(await app.call('spotify.status')).toMatchObject({ windowed: true });
    await app.call('spotify.setWindowed', { windowed: false });
  });

  await test.step('a Connect device plays for the parent, and for a child only by opt-in', async () => {
    await page.getByRole('switch', { name: 'Autoriser Spotify dans l’espace enfant' }).click();
    await button('Chercher des appareils').click();
    await page.getByRole('radio', { name: 'Enceinte du salon' }).click();
    await expect(page.getByRole('checkbox', { name: 'malgré le risque' })).not.toBeChecked();
    await expect(page.getByRole('radio')).toHaveCount(3);
    await button('Tester le son').click();
    await expect
      .poll(() => standIn.stream.current())
      .toMatchObject({ device: standIn.stream.speaker, paused: false });
    await look('connected');
    await button('Arrêter le test').click();
    await expect.poll(() => standIn.stream.current()?.paused).toBe(true);
  });

  await test.step('after a restart, the child searches and hears that track on this computer', async () => {
    page = await app.restart();
    await signInChild(app.call, child);
    await page.getByLabel('Rechercher un titre ou un artiste').fill('disco doudou');
    await page
      .locator('search')
      .getByRole('button', { name: /^Lire.*Disco doudou/ })
      .click();
    await speaker.waitForSound(catalogue.track('Disco doudou').tone);
  });

  await test.step('no token is in a file, a log or a reply', async () => {
    await unlockToParentSpace(app.call);
    const reads = ['status', 'check', 'consent', 'devices'].map((name) => `spotify.${name}`);
    const names = Object.keys(contract).filter(
      (name) => reads.includes(name) || /\.(get|list|state|info)$/.test(name),
    );
    for (const name of names)
      expect(JSON.stringify(await app.attempt(name as 'spotify.status'))).not.toContain(TOKEN_MARK);
    expect(filesWithToken(app)).toEqual([]);
    expect(app.output).not.toContain(TOKEN_MARK);
  });

  await test.step('disconnecting empties the keychain', async () => {
    await goTo(page, 'Spotify');
    await button('Déconnecter').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Déconnecter', exact: true }).click();
    await expect(button('Connecter Spotify')).toBeVisible();
    await expect.poll(() => keychainTokens(app)).toEqual([]);
  });
  await standIn.close();
});
