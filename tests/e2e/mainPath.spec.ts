import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import { SIGN_UP } from '#tests/support/people.ts';
import { sleepFor } from './support/clock.ts';
import { button, field, inspect, link, pickDate, typeBackRecoveryKey } from './support/forms.ts';
import { expect, test } from './support/index.ts';

const album = { album: 'Le Manège', artist: 'Les Lutins' };
const FILES = {
  '1.mp3': { ...album, track: 1, title: 'Éléphant', hertz: 440, seconds: 20 },
  '2.mp3': { ...album, track: 2, title: 'Éléphant grossier', hertz: 1500, seconds: 20, explicit: true },
  '3.flac': { ...album, track: 3, title: 'Girafe', hertz: 660, seconds: 20 },
  // Too long for the grace.
  '4.m4a': { ...album, track: 4, title: 'Zèbre', hertz: 880, seconds: 180 },
};

test('a parent sets limits, and a child hears the family’s files within them', async ({
  app,
  scratch,
  speaker,
}) => {
  const folder = await writeAudioFiles(join(scratch, 'Musique'), FILES);
  let page = await app.launch({ RITOURNELLE_NOW: '2027-01-13T19:45' });
  const play = (title: string) =>
    page
      .getByRole('button', { name: `Lire ${title}` })
      .first()
      .click();
  const search = (text: string) => page.getByPlaceholder('Rechercher un titre ou un artiste').fill(text);

  async function enterAsLea() {
    await button(page, 'Léa').click();
    await expect(page.getByText('Ton code secret')).toBeVisible();
    await page.keyboard.type('1234');
    await expect(page.getByRole('heading', { name: 'Bonjour Léa' })).toBeVisible();
  }

  async function unlock() {
    await button(page, 'Espace parent').click();
    await field(page, 'Mot de passe').fill(SIGN_UP.password);
    await button(page, 'Déverrouiller').click();
  }

  await test.step('the first parent signs up, adds a child and a folder', async () => {
    await link(page, 'Commencer gratuitement').first().click();
    const typed = {
      Prénom: 'Camille',
      Nom: 'Martin',
      'E-mail': SIGN_UP.email,
      'Mot de passe': SIGN_UP.password,
      Ville: 'Nantes',
    };
    for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
    await pickDate(page, '1988', 'avr', '12 avril 1988');
    await field(page, "J'accepte les CGU et CGV").check();
    await button(page, 'Créer mon compte').click();
    await typeBackRecoveryKey(page);

    await field(page, 'Code PIN').fill('1234');
    await field(page, 'Prénom').fill('Léa');
    await field(page, 'Basique').check();
    await field(page, 'Horaires et volume').selectOption('Ceux du foyer');
    await field(page, 'Temps d’écoute par jour').selectOption('15');
    await button(page, 'Créer le profil').click();
    await button(page, 'Ajouter d’abord ma musique').click();
    await button(page, 'Ajouter un dossier').click();
    await app.answerNextDialog(folder);
    await button(page, 'Choisir le dossier…').click();
    await expect(page.getByText('4 fichiers dans la bibliothèque')).toBeVisible();
    await button(page, 'Continuer sans Spotify').click();
    await field(page, 'Chanson').check();
    await button(page, 'Continuer').click();
    await expect(page.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();
  });

  await test.step('sets the hours, and starts the kiosk', async () => {
    await link(page.getByRole('navigation', { name: 'Navigation principale' }), 'Paramètres').click();
    await page
      .getByRole('button', { name: /^Toute la journée/ })
      .nth(2)
      .click();
    await page.getByLabel('Heure de début').fill('08:00');
    await page.getByLabel('Heure de fin').fill('20:00');
    await button(page, 'Valider').click();
    await button(page, 'Enregistrer').click();
    await expect(page.getByText('Tout est enregistré.')).toBeVisible();
    await button(page, "Lancer l'espace enfant").click();
    await button(page, 'Verrouiller').click();
  });

  await test.step('the child searches, browses and hears each format, but never the explicit file', async () => {
    await enterAsLea();
    await search('elephant');
    await play('Éléphant');
    await speaker.waitForSound(440);
    await expect(page.getByText('grossier')).toHaveCount(0);

    await link(page, 'Découverte').click();
    await page.getByRole('link', { name: 'Le Manège' }).click();
    await play('Girafe');
    await speaker.waitForSound(660);
    await expect(page.getByText('grossier')).toHaveCount(0);
    await app.call('player.seek', { positionMs: 19 * SECOND });
    await speaker.waitForSound(880);
    await play('Éléphant');
    await speaker.waitForSound(440);
    await app.call('player.seek', { positionMs: 19 * SECOND });
    await speaker.waitForSound(660);
    expect(speaker.heardMs(1500)).toBe(0);
  });

  await test.step('the budget stops the music', async () => {
    await app.quit();
    const database = new Sqlite(join(app.dataDir, 'family.db'));
    database.prepare('UPDATE child_days SET used_ms = ?').run(15 * MINUTE - 4 * SECOND);
    database.close();
    page = await app.launch();
    await enterAsLea();
    await search('zebre');
    await play('Zèbre');
    await speaker.waitForSound(880);
    await expect(page.getByText('Ton temps d’écoute est fini')).toBeVisible();
    await speaker.waitForSilence();
    await app.call('player.resume');
    await speaker.expectSilence();
    await expect(page.getByText('La musique revient demain')).toBeVisible();
  });

  await test.step('a parent gives 15 minutes more, and then the closing hour stops it', async () => {
    await unlock();
    await button(page, '+15 min').click();
    await expect(page.getByText('Ton temps d’écoute est fini')).toBeHidden();
    // To 19:55 or so, and then to a few seconds before the closing hour.
    await sleepFor(app, 10 * MINUTE);
    await sleepFor(app, (await app.call('allowance.get')).leftMs - 6 * SECOND);
    await app.call('player.resume');
    await speaker.waitForSound(880);
    await expect(page.getByRole('heading', { name: "C'est l'heure de faire une pause" })).toBeVisible();
    await speaker.waitForSilence();
    await app.call('player.resume');
    await speaker.expectSilence();
  });

  await test.step('the password opens the parent space, which shows what was heard', async () => {
    await unlock();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /espace parent/i })
      .click();
    await expect(page.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();
    const card = page
      .getByRole('region', { name: 'Aujourd’hui' })
      .getByRole('group', { name: 'Léa', exact: true });
    await expect(card).toContainText('L’écoute est finie pour aujourd’hui');
    const zebra = card.getByRole('listitem').filter({ hasText: 'Zèbre' });
    await expect(zebra).toBeVisible();
    await inspect(page, 'dashboard-new-today');
    await zebra
      .getByRole('button', { name: /^Bloquer/ })
      .first()
      .click();
    await button(page.getByRole('dialog'), 'Bloquer').click();
    await expect(zebra).toContainText('bloqué');
  });
});
