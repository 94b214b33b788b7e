import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAudioFile, writeAudioFiles } from '#tests/support/audioFiles.ts';
import { addChild, finishOnboarding, signUpParent } from '#tests/support/people.ts';
import { ALL_SIZES, expect, expectAccessible, screenshot, test } from './support/index.ts';

test('a parent adds, closes, relocates and removes folders', async ({ app, scratch, speaker }) => {
  const music = await writeAudioFiles(join(scratch, 'Musique'), {
    'Saisons/été.flac': { title: 'Été', hertz: 700, seconds: 20, cover: 'orange' },
    'Soir/nuit.mp3': { title: 'Nuit' },
  });
  await writeFile(join(music, 'vide.mp3'), '');
  const page = await app.launch();
  await signUpParent(app.call);
  const { childId } = await addChild(app.call);
  await app.call('rules.setOverrides', { childId, overrides: { filterLevel: 'strict' } });
  await finishOnboarding(app.call);
  await page.goto(new URL(`/children/${childId}/music`, page.url()).href);

  const panel = page.getByRole('region', { name: "Vos dossiers de musique et d'histoires" });
  const dialog = page.getByRole('dialog');
  const row = (name: string) => panel.getByRole('listitem', { name, exact: true });
  async function add(folder: string, audience: string) {
    await panel.getByRole('button', { name: 'Ajouter un dossier' }).click();
    await dialog.getByRole('radio', { name: audience }).check();
    await app.answerNextDialog(folder);
    await dialog.getByRole('button', { name: 'Choisir le dossier' }).click();
  }

  await test.step('adding', async () => {
    await expect(panel.getByText('Aucun dossier pour le moment')).toBeVisible();
    await screenshot(page, 'folders-empty', '1024x600');
    await add(music, 'Pour les enfants');
    await expect(panel.getByRole('status')).toHaveText('2 fichiers dans la bibliothèque');
    const approval = row('Musique').getByRole('checkbox', { name: 'Approuvé pour Léa' });
    await approval.click();
    await expect(approval).toBeChecked();
    await add(join(music, 'Soir'), 'Parents seulement');
    await expect(row('Soir').getByRole('combobox', { name: 'Public de Soir' })).toHaveValue('parents');
    await expect(dialog).toBeHidden();

    await add(music, 'Pour les enfants');
    await expect(dialog.getByRole('alert')).toContainText('est déjà dans la bibliothèque');
    await expectAccessible(page);
    await screenshot(page, 'folders-add', '1024x600');
    await dialog.getByRole('button', { name: 'Annuler' }).click();

    await panel.getByText('1 fichier laissé de côté').click();
    await expect(panel.getByRole('row', { name: 'vide.mp3' })).toContainText('Le fichier est vide');
  });

  await test.step('a folder that has moved', async () => {
    const moved = join(scratch, 'Chansons');
    await rename(music, moved);
    await panel.getByRole('button', { name: 'Analyser à nouveau' }).click();
    await expect(row('Musique')).toContainText('Dossier introuvable');
    await expectAccessible(page);
    await screenshot(page, 'folders-missing', ALL_SIZES);

    await writeAudioFile(join(moved, 'neuf.ogg'));
    await app.answerNextDialog(moved);
    await row('Musique').getByRole('button', { name: "Changer l'emplacement" }).click();
    await expect(panel.getByRole('status')).toHaveText('3 fichiers dans la bibliothèque');
    await expect(panel.getByText('Dossier introuvable')).toHaveCount(0);
  });

  await test.step('its music plays, and its covers and those of the tunes load', async () => {
    const [summer] = (await app.call('music.search', { text: 'ete' })).entries;
    await app.call('player.play', { uri: summer!.uri });
    await speaker.waitForSound(700);
    const covers = (await app.call('music.open', { uri: 'tune:album:comptines' })).entries.map(
      ({ cover }) => cover!,
    );
    await page.evaluate(
      (sources) => Promise.all(sources.map((src) => Object.assign(new Image(), { src }).decode())),
      [summer!.cover!, ...covers],
    );
  });

  await test.step('files that leave a parents-only folder stay closed', async () => {
    await rename(join(scratch, 'Chansons/Soir'), join(scratch, 'Chansons/Nuit'));
    await panel.getByRole('button', { name: 'Analyser à nouveau' }).click();
    await expect(row('Soir')).toContainText(/Ils sont maintenant dans «\sNuit\s»/);
    await screenshot(page, 'folders-strays', '1024x600');
    await row('Soir').getByRole('button', { name: 'Les ouvrir aux enfants' }).click();
    await expect(row('Soir')).not.toContainText('ont changé de place');
  });

  await test.step('changing and removing', async () => {
    await row('Chansons').getByRole('combobox', { name: 'Contenu de Chansons' }).selectOption('Histoires');
    await expect
      .poll(async () => (await app.call('music.search', { text: 'ete', kind: 'episode' })).entries)
      .toHaveLength(1);
    await row('Soir').getByRole('button', { name: 'Retirer' }).click();
    await expect(dialog).toContainText('deviendront donc accessibles aux enfants');
    await dialog.getByRole('button', { name: 'Retirer le dossier' }).click();
    await expect(panel.getByRole('listitem')).toHaveCount(1);
  });

  await test.step('another stick at the same path waits for a parent', async () => {
    await rename(join(scratch, 'Chansons'), join(scratch, 'Tiroir'));
    await writeAudioFile(join(scratch, 'Chansons/Contes/Le loup.wav'), { hertz: 900 });
    await panel.getByRole('button', { name: 'Analyser à nouveau' }).click();
    await expect(row('Chansons')).toContainText('Ce ne sont plus les mêmes fichiers');
    await expectAccessible(page);
    await screenshot(page, 'folders-replaced', '1024x600');
    await row('Chansons').getByRole('button', { name: 'Accepter ces fichiers' }).click();
    await row('Chansons').getByRole('checkbox', { name: 'Approuvé pour Léa' }).click();
    await expect(row('Chansons').getByRole('checkbox', { name: 'Approuvé pour Léa' })).not.toBeChecked();
  });

  await test.step('a chapter copied into an approved book appears by itself, and waits for a review', async () => {
    await page.getByRole('switch', { name: 'Approuver Contes' }).click({ force: true });
    await expect(page.getByRole('switch', { name: 'Approuver Contes' })).toBeChecked();
    await writeAudioFile(join(scratch, 'Chansons/Contes/La forêt.wav'), { hertz: 1000 });
    const waiting = page.getByRole('region', { name: 'Nouveautés à vérifier' }).first();
    await waiting.scrollIntoViewIfNeeded();
    await expectAccessible(page);
    await screenshot(page, 'approvals-new-items', '1024x600');
    await waiting.getByRole('button', { name: 'Approuver La forêt' }).click();
    await expect(waiting).toBeHidden();
  });

  await test.step('a playlist file becomes a playlist', async () => {
    await writeFile(join(scratch, 'Chansons/Le soir.m3u'), 'Contes\\Le loup.wav\r\nD:\\Vieux\\Perdu.mp3');
    await writeFile(join(scratch, 'Chansons/Radio.m3u'), 'http://radio.example/direct');
    const offers = page.getByRole('region', { name: 'Playlists trouvées dans vos dossiers' });
    await offers.getByText('1 titre introuvable').first().click();
    await expect(offers.getByText('Perdu.mp3')).toBeVisible();
    await expectAccessible(page);
    await offers.scrollIntoViewIfNeeded();
    await screenshot(page, 'folders-playlist-files', '1024x600');
    await offers.getByRole('button', { name: /Créer la playlist «\sLe soir/ }).click();
    await dialog.getByRole('button', { name: 'Créer', exact: true }).click();
    await offers.getByRole('link', { name: 'Voir la playlist du même nom' }).click();
    await expect(page.getByRole('heading', { name: 'Le soir' })).toBeVisible();
    await expect(page.getByRole('main')).toContainText('Le loup');
  });
});
