import type { Page } from '@playwright/test';
import { MINUTE } from '#shared/calendar.ts';
import { addChild, finishOnboarding, signUpParent } from '#tests/support/people.ts';
import { comeBackAfter } from './support/clock.ts';
import { button, field, forceRoute, inspect, link, typeBackRecoveryKey } from './support/forms.ts';
import { type App, expect, screenshot, test } from './support/index.ts';

const CHILD_HOME = /\/enfant$/;

async function launchFamily(app: App) {
  const page = await app.launch();
  const parent = await signUpParent(app.call);
  await addChild(app.call);
  const tom = await addChild(app.call, { name: 'Tom', emoji: '🐸', signInMode: 'open', pin: '' });
  await finishOnboarding(app.call);
  return { page, parent, tom };
}

async function unlock(page: Page, password: string): Promise<void> {
  await button(page, 'Espace parent').click();
  await field(page, 'Mot de passe').fill(password);
  await page.keyboard.press('Enter');
}

test('children sign in by PIN, by avatar or by the two-step form, and gain nothing else', async ({ app }) => {
  const { page, parent, tom } = await launchFamily(app);
  await addChild(app.call, {
    name: 'Zoé',
    emoji: '🦄',
    signInMode: 'twoStep',
    secretQuestion: 'Ton chien ?',
    secretAnswer: 'Médor',
  });
  await app.call('lock.engage');

  await test.step('the PIN pad takes clicks, and an AZERTY top row without Shift', async () => {
    await expect(page.getByRole('listitem')).toHaveText([/Léa/, /Tom/]);
    await expect(button(page, 'Léa')).toHaveAccessibleDescription(/^Encore/);
    await inspect(page, 'picker');
    await screenshot(page, 'picker', '1920x1080');
    await button(page, 'Léa').click();
    for (const key of ['9', 'Effacer', '1', '2', '3', '5']) await button(page, key).click();
    await expect(page.getByRole('alert')).toHaveText('Code PIN incorrect');
    await inspect(page, 'pin-pad');
    for (const [index, key] of ['&', 'é', '"', "'"].entries()) {
      await page.locator('body').dispatchEvent('keydown', { key, code: `Digit${index + 1}` });
    }
    await expect(page).toHaveURL(CHILD_HOME);
  });

  await test.step('an address grants nothing', async () => {
    for (const route of ['/signup-parent', '/children', '/email-confirmation']) {
      await forceRoute(page, route);
      await expect(page).toHaveURL(CHILD_HOME);
    }
    await forceRoute(page, `/enfant?child_id=${tom.childId}&parent_id=${parent.parentId}`);
    expect(await app.call('session.get')).toMatchObject({ locked: true, who: { name: 'Léa' } });
  });

  await test.step('an idle hour leads back to the picker, with a notice', async () => {
    await comeBackAfter(app, 60 * MINUTE);
    await expect(page.getByText('Session expirée.')).toBeVisible();
    await inspect(page, 'picker-expired');
  });

  await test.step('the two-step form forgives case and accents, and remember-me adds the avatar', async () => {
    await button(page, 'Entrer avec mon prénom').click();
    await button(page, 'Continuer').click();
    await expect(page.getByRole('alert')).toHaveText('Veuillez remplir tous les champs');
    await field(page, 'Ton prénom').fill('zoe ');
    await field(page, 'L’e-mail de ton parent').fill(' Parent@Exemple.FR ');
    await inspect(page, 'two-step-1');
    await button(page, 'Continuer').click();
    await field(page, 'Ton chien ?').fill('Rex');
    await field(page, 'Code PIN').fill('1234');
    await button(page, 'Se connecter').click();
    await expect(page.getByRole('alert')).toHaveText('Réponse à la question secrète incorrecte');
    await inspect(page, 'two-step-2');

    await button(page, 'Retour').click();
    await expect(page.getByRole('alert')).toBeHidden();
    await button(page, 'Continuer').click();
    await expect(field(page, 'Code PIN')).toHaveValue('');
    await field(page, 'Ton chien ?').fill('medor');
    await field(page, 'Code PIN').fill('123');
    await field(page, 'Code PIN').dispatchEvent('keydown', { key: "'", code: 'Digit4' });
    await field(page, 'Se souvenir de moi (30 jours)').check();
    await button(page, 'Se connecter').click();
    await expect(page.getByText('Connexion réussie !')).toBeVisible();
    await app.call('session.signOut');
    await expect(button(page, 'Zoé')).toBeVisible();
  });
});

test('a parent unlocks the kiosk, with the password or with the recovery key', async ({ app }) => {
  const { page, parent } = await launchFamily(app);
  const password = 'au-clair-de-la-lune';
  await app.call('lock.engage');

  await test.step('extra time leaves the child signed in', async () => {
    await button(page, 'Tom').click();
    await expect(page).toHaveURL(CHILD_HOME);
    await unlock(page, 'pas-le-bon-mot');
    await expect(page.getByText('Mot de passe incorrect.')).toBeVisible();
    await inspect(page, 'unlock');
    await field(page, 'Mot de passe').fill(parent.password);
    await button(page, 'Déverrouiller').click();
    await expect(page.getByRole('button', { name: 'Laisser jouer en arrière-plan' })).toBeVisible();
    await inspect(page, 'unlock-choices');
    await button(page, '+15 min').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await app.call('allowance.get')).toMatchObject({ budgetMs: 75 * MINUTE });
  });

  await test.step('nothing that a parent has typed waits for the child', async () => {
    await page.clock.install();
    const moveMouseFor = async (seconds: number) => {
      for (let passed = 0; passed < seconds; passed += 5) {
        await page.mouse.move(100 + passed, 100);
        await page.clock.fastForward(5000);
      }
    };
    await button(page, 'Espace parent').click();
    await field(page, 'Mot de passe').fill(parent.password);
    await expect(button(page, 'Afficher la saisie')).toHaveCount(0);
    await moveMouseFor(10);
    await expect(field(page, 'Mot de passe')).toHaveValue('');
    await page.keyboard.press('Control+z');
    await expect(field(page, 'Mot de passe')).toHaveValue('');

    await field(page, 'Mot de passe').fill(parent.password);
    await page.keyboard.press('Enter');
    await expect(button(page, '+15 min')).toBeVisible();
    await moveMouseFor(30);
    await expect(page.getByRole('dialog')).toBeHidden();

    await button(page, 'Demander à un parent').click();
    await button(page, 'Encore un peu de temps').click();
    await field(page, 'Mot de passe d’un parent').fill(parent.password);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('C’est oui');
    await button(page.getByRole('dialog'), 'D’accord').click();

    await button(page, 'Espace parent').click();
    await link(page, 'Mot de passe oublié ?').click();
    await expect(link(page, 'Retour à la musique')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('reset-password');
    await field(page, 'E-mail').fill(parent.email);
    await field(page, 'Clé de secours').fill(parent.recoveryKey);
    await expect(field(page, 'Clé de secours')).toHaveAttribute('type', 'password');
    await button(page, 'Continuer').click();
    await expect(field(page, 'Nouveau mot de passe')).toBeVisible();
    const token = /token=([\w-]+)/.exec(page.url())![1]!;
    expect(await app.call('recovery.isTokenValid', { token })).toBe(true);
    await moveMouseFor(30);
    await expect(page).toHaveURL(CHILD_HOME);
    await expect.poll(() => app.call('recovery.isTokenValid', { token })).toBe(false);
  });

  await test.step('a forgotten password is replaced, and so is the key', async () => {
    await forceRoute(page, '/new-password?token=faux&type=recovery');
    await expect(page.getByRole('heading', { name: 'Lien invalide' })).toBeVisible();
    await inspect(page, 'invalid-link');
    await link(page, 'Retour à la connexion').click();
    await button(page, 'Espace parent').click();
    await link(page, 'Mot de passe oublié ?').click();
    await field(page, 'E-mail').fill(parent.email);
    await field(page, 'Clé de secours').fill(parent.recoveryKey);
    await inspect(page, 'forgot-password');
    await button(page, 'Continuer').click();
    await field(page, 'Nouveau mot de passe').fill('court');
    await expect(page.getByText('Le mot de passe doit contenir au moins 8 caractères')).toBeVisible();
    await field(page, 'Nouveau mot de passe').fill(password);
    await field(page, 'Confirmer le mot de passe').fill('autre chose');
    await expect(page.getByText('Les mots de passe ne correspondent pas')).toBeVisible();
    await expect(button(page, 'Enregistrer')).toBeDisabled();
    await inspect(page, 'new-password');
    await field(page, 'Confirmer le mot de passe').fill(password);
    await button(page, 'Enregistrer').click();
    expect(await typeBackRecoveryKey(page)).not.toBe(parent.recoveryKey);
    await expect(page.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();
  });

  await test.step('the kiosk comes back when the parent walks off', async () => {
    await comeBackAfter(app, 5 * MINUTE);
    await expect(page.getByRole('heading', { name: 'Bonjour Tom' })).toBeVisible();
    await unlock(page, password);
    await page.getByRole('button', { name: 'Ouvrir l’espace parent' }).click();
    await button(page, "Lancer l'espace enfant").click();
  });

  await unlock(page, password);
  await page.getByRole('button', { name: "Rendre l'ordinateur" }).click({ noWaitAfter: true });
  await expect.poll(() => app.isRunning).toBe(false);
  await app.launch();
  expect(await app.call('session.get')).toMatchObject({ locked: false });
});
