import { join } from 'node:path';
import { writeAudioFile, writeAudioFiles, writePicture } from '#tests/support/audioFiles.ts';
import { addChild, finishOnboarding, signInChild, signUpParent } from '#tests/support/people.ts';
import { field } from './support/forms.ts';
import { expect, test } from './support/index.ts';
import { button, inspect, openTab, play, region } from './support/kiosk.ts';

const ALBUMS = ['Bain', 'Dodo', 'Ferme', 'Jardin', 'Mer', 'Noël', 'Pluie'];

test('a parent gives seven albums in eight clicks, corrects one, and reviews what comes later', async ({
  app,
  scratch,
  speaker,
}) => {
  const music = await writeAudioFiles(
    join(scratch, 'Musique'),
    Object.fromEntries(
      [...ALBUMS, 'Rock'].map((album, rank) => [
        `${album}/Air ${rank}.wav`,
        { hertz: 400 + 100 * rank, seconds: 6 },
      ]),
    ),
  );
  const page = await app.launch();
  await signUpParent(app.call);
  const lea = await addChild(app.call, { look: 'little', overrides: { filterLevel: 'strict' } });
  await addChild(app.call, { name: 'Tom', emoji: '🐸' });
  await finishOnboarding(app.call);
  const dialog = page.getByRole('dialog');
  const leaOn = (title: string) =>
    button(page.getByRole('group', { name: `Qui peut écouter ${title}` }), /^Léa/);

  await openTab(page, 'Bibliothèque');
  await button(page, 'Ajouter').click();
  await page.getByRole('menuitem', { name: 'Un dossier' }).click();
  await app.answerNextDialog(music);
  await button(dialog, 'Choisir le dossier…').click();
  await expect(leaOn('Rock')).toContainText('Pas donné');

  await test.step('giving, and undoing', async () => {
    for (const album of ALBUMS) await page.getByRole('checkbox', { name: `Sélectionner ${album}` }).click();
    await button(page, 'Donner à Léa').click();
    for (const album of ALBUMS) await expect(leaOn(album)).toHaveAttribute('aria-pressed', 'true');
    await inspect(page, 'shelf', null);
    await button(page, 'Tout désélectionner').click();
    await leaOn('Rock').click();
    await expect(page.getByText(/Léa peut écouter «\sRock/)).toBeVisible();
    await page.keyboard.press('Control+Z');
    await expect(leaOn('Rock')).toContainText('Pas donné');
  });

  await test.step('correcting a name, a cover and a kind', async () => {
    await button(page, 'Ouvrir Mer').click();
    await button(dialog, 'Corriger').click();
    await field(dialog, 'Nom').fill('Contes de la mer');
    await app.answerNextDialog(await writePicture(join(scratch, 'dessin.png'), 'orange'));
    await button(dialog, 'Choisir une pochette').click();
    await expect(dialog.locator('img')).toHaveJSProperty('naturalWidth', 600);
    await dialog.getByRole('radio', { name: 'Histoires' }).check();
    await inspect(page, 'shelf-correction', null);
    await button(dialog, 'Enregistrer').click();
    await expect(dialog.getByRole('heading', { name: 'Contes de la mer' })).toBeVisible();
    await inspect(page, 'shelf-opened', null);
    await button(dialog, 'Fermer').click();
    const card = page.getByRole('listitem', { name: 'Contes de la mer' });
    await expect(card).toContainText('Histoire');
    await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 600);
    await expect(leaOn('Contes de la mer')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('a later file waits', async () => {
    await writeAudioFile(join(music, 'Bain', 'Bulles.wav'), { hertz: 1500 });
    await expect(leaOn('Bain')).toContainText('1/2');
    await page.getByRole('tab', { name: 'En attente' }).click();
    await expect(button(page, 'Approuver Bulles')).toBeVisible();
    await inspect(page, 'shelf-waiting', null);
    await button(page, 'Approuver Bulles').click();
    await expect(page.getByText('Rien ne vous attend')).toBeVisible();
  });

  await signInChild(app.call, lea);
  await play(page, 'Contes de la mer').click();
  await speaker.waitForSound(800);
  await expect(play(page, 'Rock')).toHaveCount(0);
  await expect(region(page, 'Lecteur')).toContainText('Air 4');
});
