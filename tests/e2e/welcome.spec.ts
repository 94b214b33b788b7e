import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE } from '#shared/calendar.ts';
import { startPublisher } from '#tests/podcasts/standIn.ts';
import { SIGN_UP, unlockToParentSpace } from '#tests/support/people.ts';
import { comeBackAfter } from './support/clock.ts';
import {
  button,
  countClicks,
  field,
  inspect,
  link,
  pickDate,
  signUpByHand,
  typeBackRecoveryKey,
} from './support/forms.ts';
import { expect, test } from './support/index.ts';

test('a new family goes from the landing page to the kiosk, and finds it all after a restart', async ({
  app,
  scratch,
}) => {
  // A Wednesday morning, within the hours proposed for the youngest.
  let page = await app.launch({ RITOURNELLE_NOW: '2027-01-13T10:00' });

  await test.step('the landing page leads to both spaces', async () => {
    await expect(page.getByRole('heading', { name: 'Musique en famille, en toute sécurité' })).toBeVisible();
    await expect(button(page, "J'ai une sauvegarde")).toBeVisible();
    await inspect(page, 'landing');
    await button(page, 'Se connecter').click();
    await link(page, 'Espace Enfant').click();
    await expect(page.getByText('Aucun profil enfant')).toBeVisible();
    await inspect(page, 'picker-empty');
    await link(page, 'Retour à l’accueil').click();
    await button(page, 'Se connecter').click();
    await inspect(page, 'space-dialog');
    await link(page, 'Espace Parent').click();
    await expect(page.getByRole('heading', { name: 'Connexion parent' })).toBeVisible();
    await link(page, 'Créer un compte').click();
  });

  await test.step('sign-up says what is wrong, and loses nothing', async () => {
    await expect(button(page, 'Créer mon compte')).toBeDisabled();
    await inspect(page, 'sign-up');
    await field(page, 'Prénom').fill('Camille');
    await field(page, 'Mot de passe').fill('court');
    await button(page, 'Lire les conditions').click();
    await expect(page.getByRole('dialog')).toContainText('Ritournelle est gratuit');
    await inspect(page, 'terms');
    await button(page, 'J’ai lu').click();
    await field(page, "J'accepte les CGU et CGV").check();
    await button(page, 'Créer mon compte').click();
    await expect(page.getByText('Le mot de passe doit contenir au moins 8 caractères')).toBeVisible();
    await expect(page.getByText('Indiquez votre date de naissance')).toBeVisible();
    await expect(field(page, 'Nom')).toBeFocused();
    await expect(field(page, 'Prénom')).toHaveValue('Camille');
    await inspect(page, 'sign-up-errors');

    await field(page, 'Nom').fill('Martin');
    await field(page, 'E-mail').fill(SIGN_UP.email);
    await field(page, 'Mot de passe').fill(SIGN_UP.password);
    await pickDate(page, '1988', 'avr', '12 avril 1988');
    const postalCode = field(page, 'Code postal (facultatif)');
    await postalCode.pressSequentially('4x4');
    await expect(page.getByRole('option')).toHaveCount(10);
    await inspect(page, 'towns');
    await postalCode.press('Escape');
    await expect(page.getByRole('option')).toHaveCount(0);
    await postalCode.press('0');
    await page.getByRole('option', { name: '44000 Nantes' }).click();
    await expect(field(page, 'Ville')).toHaveValue('Nantes');
    await expect(page.getByRole('img', { name: 'Format valide' })).toBeVisible();
    await button(page, 'Créer mon compte').click();
  });

  await test.step('the recovery key is saved and typed back', async () => {
    const file = join(scratch, 'clé.txt');
    await app.answerNextDialog(file);
    await button(page, 'Enregistrer dans un fichier').click();
    await expect(page.getByText('Clé enregistrée')).toBeVisible();
    await inspect(page, 'recovery-key');
    expect(await readFile(file, 'utf8')).toContain(await typeBackRecoveryKey(page));
  });

  await test.step('a child with no age starts strict, with the youngest’s hours', async () => {
    await expect(field(page, 'Strict')).toBeChecked();
    await expect(page.getByRole('region', { name: 'Règles de départ' })).toContainText(
      /Un jour d’école.*70\s%/,
    );
    await button(page, 'Créer le profil').click();
    await expect(page.getByText('Indiquez le prénom de l’enfant')).toBeVisible();
    await field(page, 'Prénom').fill('Léa');
    await field(page, 'Date de naissance').fill('31/02/2020');
    await button(page, 'Créer le profil').click();
    await expect(page.getByText('Cette date n’existe pas')).toBeVisible();
    await field(page, 'Date de naissance').clear();
    await page.getByRole('radio', { name: 'Licorne' }).click();
    await field(page, 'Temps d’écoute par jour').selectOption('30');
    await button(page, 'Créer le profil').click();
    await expect(page.getByText('Le PIN doit contenir exactement 4 chiffres')).toBeVisible();
    await field(page, 'Code PIN').pressSequentially('12a345');
    await button(page, 'Créer le profil').click();
    await button(page, 'Ajouter d’abord ma musique').click();
  });

  await test.step('onboarding needs no Spotify, and knows the birth date already', async () => {
    await expect(link(page, 'Connecter Spotify')).toBeVisible();
    await inspect(page, 'onboarding-music');
    await button(page, 'Continuer sans Spotify').click();
    await expect(field(page, 'Date de naissance')).toHaveValue('12 avril 1988');
    await button(page, 'Continuer').click();
    await expect(page.getByText('Sélectionnez au moins 1 style')).toBeVisible();
    await field(page, 'Maman').check();
    await field(page, 'Chanson').check();
    await inspect(page, 'onboarding-profile');
    await button(page, 'Continuer').click();
    await expect(page.getByText('Votre compte Ritournelle est maintenant configuré.')).toBeVisible();
  });

  await test.step('the first lock warns', async () => {
    await button(page, "Lancer l'espace enfant").click();
    await expect(page.getByRole('dialog')).toContainText('raccourcis du système');
    await inspect(page, 'first-lock');
    await button(page, 'Verrouiller').click();
    await expect(button(page, 'Léa')).toBeVisible();
  });

  page = await app.restart();
  await button(page, 'Léa').click();
  expect(await app.call('session.get')).toMatchObject({ locked: true });
  await page.keyboard.type('1234');
  await expect(page).toHaveURL(/\/enfant$/);
  expect(await app.call('session.get')).toMatchObject({ who: { name: 'Léa', emoji: '🦄' } });
  expect(await app.call('allowance.get')).toMatchObject({ filterLevel: 'strict', budgetMs: 30 * 60_000 });
});

test('two children are set up and one hears a story within 12 clicks, on a school morning', async ({
  app,
  speaker,
}) => {
  const publisher = await startPublisher();
  try {
    const page = await app.launch({
      RITOURNELLE_NOW: '2027-01-12T10:00',
      RITOURNELLE_PODCASTS_URL: publisher.url,
    });
    const clicks = await countClicks(page);
    await signUpByHand(page, 2);

    const [lea, hugo] = [
      page.getByRole('group', { name: 'Enfant 1' }),
      page.getByRole('group', { name: 'Enfant 2' }),
    ];
    await field(lea, 'Prénom').fill('Léa');
    await field(lea, 'Date de naissance').fill('3 mai 2022');
    await expect(field(lea, 'Code PIN')).toBeHidden();
    await field(hugo, 'Prénom').fill('Hugo');
    await field(hugo, 'Date de naissance').fill('01092018');
    await field(hugo, 'Code PIN').fill('5678');
    await expect(field(lea, 'Strict')).toBeChecked();
    await expect(field(hugo, 'Renforcé')).toBeChecked();
    await inspect(page, 'onboarding-children');
    await button(page, 'Créer les profils').click();

    await expect(field(page, 'Ouvrir l’écoute maintenant pour Léa et Hugo')).toBeChecked();
    await expect(page.getByText('raccourcis du système')).toBeVisible();
    await expect(button(page, /^Prendre ces/)).toBeVisible();
    await inspect(page, 'onboarding-first-listen');
    await button(page, /^Prendre ces/).click();
    await expect(page.getByText(/podcasts ajoutés/)).toBeVisible();
    await button(page, "Lancer l'espace enfant").click();
    await button(page, 'Léa').click();
    await page.getByRole('main').getByRole('button', { name: /^Lire/ }).first().click();
    await speaker.waitForSound();
    expect((await app.call('player.state')).item).toMatchObject({ kind: 'episode' });
    expect(clicks.count).toBeGreaterThan(5);
    expect(clicks.count).toBeLessThanOrEqual(12);

    await test.step('a form survives the relock, out of the children’s sight', async () => {
      await unlockToParentSpace(app.call);
      await expect(page.getByText('Terminez la configuration')).toBeVisible();
      await expect(
        page.getByRole('region', { name: 'Aujourd’hui' }).getByRole('group', { name: 'Hugo', exact: true }),
      ).toContainText(/finit à 20\sh\s45/);
      await link(page, 'Enfants').click();
      await button(page, 'Ajouter un enfant').click();
      await field(page, 'Prénom').fill('Zoé');
      await comeBackAfter(app, 5 * MINUTE);
      await expect(button(page, 'Espace parent')).toBeVisible();
      await expect(page.locator('input[value="Zoé"]')).toHaveCount(0);

      await button(page, 'Espace parent').click();
      await field(page, 'Mot de passe').fill(SIGN_UP.password);
      await button(page, 'Déverrouiller').click();
      await page.getByRole('button', { name: 'Ouvrir l’espace parent' }).click();
      await link(page, 'Reprendre la saisie').click();
      await expect(field(page, 'Prénom')).toHaveValue('Zoé');
      await inspect(page, 'add-child');
    });
  } finally {
    await publisher.close();
  }
});
