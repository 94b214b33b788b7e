import { FAULTS } from '#tests/spotify/faults.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { button, inspect } from './support/forms.ts';
import { expect, test } from './support/index.ts';
import { rowsOf } from './support/lists.ts';
import { goTo } from './support/parentConsole.ts';

test('a parent searches, listens, keeps favourites and decides for a child @long', async ({
  app,
  demo,
  speaker,
}) => {
  const { standIn } = demo;
  const loved = standIn.catalogue.track('Merci maman');
  const page = await app.launch();
  await signInChild(app.call, demo.hugo);
  await app.call('favourites.toggle', { uri: loved.uri });
  await unlockToParentSpace(app.call, demo.parent);
  const dialog = page.getByRole('dialog');
  const search = page.getByRole('searchbox', { name: 'Rechercher un titre ou un artiste' });
  const card = page.getByRole('region', { name: 'Lecture parent en cours' });

  await test.step('a Spotify result plays, says where it comes from and links back', async () => {
    await goTo(page, 'Recherche');
    await search.fill('kavo');
    await button(page, 'Lire Merci maman').click();
    await expect(page.getByText('Lecture parent démarrée')).toBeVisible();
    await speaker.waitForSound(loved.tone);
    await inspect(page, 'search');
    await button(card, 'Voir Merci maman sur Spotify').click();
    expect(await app.nextOpenedLink()).toContain(`/track/${loved.id}`);
  });

  await test.step('the mini player pauses, folds and opens', async () => {
    await button(card, 'Pause').click();
    await speaker.waitForSilence(300);
    await button(card, 'Réduire le lecteur').click();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    const panel = page.getByRole('region', { name: 'Lecture en cours' });
    await expect(panel).toContainText('Bitume');
    await button(panel, 'Ajouter Merci maman à mes favoris').click();
    await expect(page.getByText('Ajouté aux favoris')).toBeVisible();
    await inspect(page, 'mini-player');
    await button(panel, 'Arrêter la lecture').click();
    await expect(panel).toBeHidden();
  });

  await test.step('it is allowed for one child, and its artist is blocked for the other', async () => {
    await button(page, 'Autoriser ou bloquer Merci maman').click();
    const [lea, hugo] = [
      dialog.getByRole('group', { name: 'Léa' }),
      dialog.getByRole('group', { name: 'Hugo' }),
    ];
    await expect(lea).toContainText('Pas encore approuvé');
    await button(lea, 'Autoriser').click();
    await expect(lea).toContainText("Peut l'écouter");
    await button(hugo, 'Bloquer').click();
    await page.getByRole('menuitem', { name: "L'artiste Kavo" }).click();
    await expect(hugo).toContainText('Artiste bloqué');
    await inspect(page, 'child-access');
    await button(dialog, 'Fermer').click();
  });

  await test.step('it goes into a playlist made on the way', async () => {
    await button(page, 'Ajouter Merci maman à une playlist').click();
    await expect(button(dialog, 'Ajouter')).toBeDisabled();
    await button(dialog, 'Nouvelle playlist').click();
    await dialog.getByLabel('Nom de la playlist').fill('Fête des mères');
    await dialog.getByRole('checkbox', { name: 'Léa' }).check();
    await button(dialog, 'Créer').click();
    await expect(dialog.getByRole('radio', { name: /Fête des mères/ })).toBeChecked();
    await inspect(page, 'add-to-playlist');
    await button(dialog, 'Ajouter').click();
    await expect(dialog).toBeHidden();
  });

  await test.step("the family's favourites are searched and filtered", async () => {
    await goTo(page, 'Favoris');
    const rows = rowsOf(page, 'Favoris');
    await expect(rows.first()).toContainText(/Camille.*Hugo · masqué\s: Artiste bloqué/);
    await inspect(page, 'favourites');
    await page.getByRole('searchbox', { name: 'Rechercher dans les favoris' }).fill('MAMAN kavo');
    await page.getByLabel('Filtrer par enfant').selectOption('Léa');
    await expect(page.getByText('Aucun favori ne correspond')).toBeVisible();
    await page.getByLabel('Filtrer par enfant').selectOption('Hugo');
    await expect(rows).toHaveCount(1);
  });

  await test.step("the player page lists playlists, and plays the family's files when Spotify fails", async () => {
    await goTo(page, 'Lecteur');
    await expect(rowsOf(page, 'Mes Playlists').first()).toContainText(/Fête des mères.*1\stitre/);
    await expect(rowsOf(page, 'Mes Favoris').first()).toContainText('Merci maman');
    standIn.fail(FAULTS.notRegistered);
    await page.getByText('Albums', { exact: true }).click();
    await search.fill('fond du jardin');
    await expect(page.getByText('Erreur de recherche')).toBeVisible();
    await page.getByRole('button', { name: /^Ouvrir Au fond du jardin/ }).click();
    await button(rowsOf(page, 'Contenu de Au fond du jardin'), 'Lire La valse des escargots').click();
    await speaker.waitForSound();
    await button(page.getByRole('region', { name: 'Titre en cours' }), 'Titre suivant').click();
    await expect(card).toContainText('Trois gouttes de pluie');
    await inspect(page, 'player');
  });
});
