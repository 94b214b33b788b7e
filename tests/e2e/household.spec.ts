import { DAY } from '#shared/calendar.ts';
import { addChild, finishOnboarding, signUpParent } from '#tests/support/people.ts';
import { comeBackAfter } from './support/clock.ts';
import { button, field, forceRoute, inspect, link, pickDate, typeBackRecoveryKey } from './support/forms.ts';
import { expect, test } from './support/index.ts';

test('parents manage the children and each other, and remember-me still asks for the password @long', async ({
  app,
}) => {
  let page = await app.launch();
  const parent = await signUpParent(app.call);
  await addChild(app.call);
  await finishOnboarding(app.call);
  const card = (name: string) => page.getByRole('region', { name, exact: true });
  const openAccount = async () => {
    await link(page, 'Paramètres').click();
    await page.getByRole('tab', { name: 'Compte' }).click();
  };

  await test.step('a second parent joins with the first one’s password', async () => {
    await openAccount();
    await link(page, 'Ajouter un parent').click();
    const typed = {
      Prénom: 'Alex',
      Nom: 'Martin',
      'E-mail': 'alex@exemple.fr',
      'Mot de passe': 'frere-jacques',
      Ville: 'Nantes',
      'Accord d’un parent du foyer': parent.password,
    };
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
    await pickDate(page, '1985', 'mars', '3 mars 1985');
    await field(page, "J'accepte les CGU et CGV").check();
    await button(page, 'Créer mon compte').click();
    await typeBackRecoveryKey(page);
    await link(page, 'Terminer plus tard').click();
    await expect(page.getByText('Terminez la configuration')).toBeVisible();
    await button(page, 'Menu utilisateur').click();
    await page.getByRole('menuitem', { name: 'Se déconnecter' }).click();

    await field(page, 'E-mail').fill(' Parent@Exemple.FR ');
    await field(page, 'Mot de passe').fill('frere-jacques');
    await field(page, 'Se souvenir de moi (30 jours)').check();
    await button(page, 'Se connecter').click();
    await expect(page.getByText('E-mail ou mot de passe incorrect.')).toBeVisible();
    await inspect(page, 'sign-in');
    await field(page, 'Mot de passe').fill(parent.password);
    await button(page, 'Se connecter').click();
    await expect(page.getByText('Vous êtes connecté pour 30 jours !')).toBeVisible();
  });

  await test.step('an older child is proposed the rules of their age', async () => {
    await link(page, 'Enfants').click();
    await button(page, 'Ajouter un enfant').click();
    await field(page, 'Prénom').fill('Hugo');
    const year = String(new Date().getFullYear() - 10);
    await pickDate(page, year, 'janv', `1 janvier ${year}`);
    await expect(field(page, 'Renforcé')).toBeChecked();
    await expect(page.getByRole('radio', { name: 'Chat' })).toBeChecked();
    await field(page, 'Connexion').selectOption('Avatar seul, sans code');
    await expect(page.getByText('À réserver aux tout-petits')).toBeVisible();
    await button(page, 'Annuler').click();
    await button(page, 'Continuer la saisie').click();
    await button(page, 'Créer le profil').click();
    await link(page, 'Terminer').click();
    await expect(card('Hugo')).toContainText(/10\sans.*Renforcé/);
    await inspect(page, 'children');
  });

  await test.step('a profile is edited, given a new PIN, or deleted', async () => {
    await button(card('Léa'), 'Modifier le profil').click();
    await field(page, 'Prénom').fill('hugo');
    await field(page, 'Écoute Spotify avec le compte de').selectOption('Alex (alex@exemple.fr)');
    await button(page, 'Enregistrer').click();
    await expect(page.getByText('Un autre enfant porte déjà ce prénom')).toBeVisible();
    await inspect(page, 'edit-child');
    await field(page, 'Prénom').fill('<b>Léa</b>');
    await button(page, 'Enregistrer').click();
    await button(card('<b>Léa</b>'), 'Changer le code PIN').click();
    await field(page, 'Code PIN').fill('4321');
    await button(page, 'Enregistrer').click();
    await button(card('Hugo'), 'Supprimer le profil').click();
    await expect(page.getByRole('dialog')).toContainText('Les sauvegardes en gardent une copie');
    await button(page, 'Supprimer').click();
    await expect(card('Hugo')).toBeHidden();
  });

  await test.step('the admin renews a key, resets the other’s password, promotes and removes them', async () => {
    await openAccount();
    await button(page, 'Nouvelle clé de secours').click();
    await field(page, 'Votre mot de passe actuel').fill(parent.password);
    await button(page, 'Afficher la clé').click();
    await typeBackRecoveryKey(page);
    await openAccount();
    const alex = page.getByRole('group', { name: 'alex@exemple.fr' });
    await alex.getByRole('switch').click();
    await expect(alex.getByRole('switch')).toBeChecked();
    await inspect(page, 'account');
    await button(alex, 'Réinitialiser son mot de passe').click();
    await field(page, 'Votre mot de passe actuel').fill(parent.password);
    await field(page, 'Nouveau mot de passe').fill('il-etait-un-navire');
    await field(page, 'Confirmer le mot de passe').fill('il-etait-un-navire');
    await button(page, 'Enregistrer').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await app.call('lock.checkPassword', { password: 'il-etait-un-navire' });
    await button(alex, 'Retirer').click();
    await field(page, 'Votre mot de passe actuel').fill(parent.password);
    await button(page, 'Retirer ce parent').click();
    await expect(alex).toBeHidden();
  });

  page = await app.restart();
  await expect(page.getByRole('listitem')).toHaveText([/<b>Léa<\/b>/]);
  await forceRoute(page, '/parent/search');
  await expect(page.getByRole('heading', { name: 'Bonjour Camille' })).toBeVisible();
  await inspect(page, 'confirm-parent');
  await field(page, 'Mot de passe').fill(parent.password);
  await button(page, 'Continuer').click();
  await expect(page.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();

  await comeBackAfter(app, DAY);
  await expect(page.getByRole('alert').filter({ hasText: 'Session expirée' })).toBeVisible();
  await link(page, 'Accès enfant').click();
  await button(page, '<b>Léa</b>').click();
  await page.keyboard.type('4321');
  await expect(page).toHaveURL(/\/enfant$/);
});
