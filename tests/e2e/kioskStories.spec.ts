import { join } from 'node:path';
import { SECOND } from '#shared/calendar.ts';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import { signInChild, signInParent } from '#tests/support/people.ts';
import { expect, test } from './support/index.ts';
import { button, inspect, openPlayer, openTab, openTile, play, region } from './support/kiosk.ts';

test('stories keep a place for each child, skip what is explicit, and end in the dark', async ({
  app,
  demo,
  scratch,
  speaker,
}) => {
  const { lea, hugo, standIn } = demo;
  const folder = await writeAudioFiles(join(scratch, 'Contes'), {
    'Le géant/2 La botte.wav': { hertz: 500, seconds: 150 },
    'Le géant/10 Le retour.wav': { hertz: 700, seconds: 30 },
  });
  const episodes = {
    'Tempête en vue': 1000,
    'Hors-série pour les grands': 1500,
    'Le perroquet bavard': 2000,
  };
  for (const [name, tone] of Object.entries(episodes)) standIn.catalogue.track(name).tone = tone;
  let page = await app.launch();
  await signInParent(app.call, demo.parent);
  await app.answerNextDialog(folder);
  const added = await app.call('library.addFolder', { kind: 'stories', audience: 'children' });
  await expect.poll(async () => (await app.call('library.overview')).scan).toBeNull();
  await app.call('rules.approve', { childId: lea.childId, uris: [added!.uri] });
  const seconds = async () => (await app.call('player.state')).positionMs / SECOND;

  async function openStory(title: string): Promise<void> {
    await openTab(page, 'Histoires');
    await openTile(region(page, 'Histoires & Podcasts'), title);
  }

  await signInChild(app.call, lea);
  await openStory('Le géant');
  await expect(page.getByRole('list', { name: 'Le géant' }).getByRole('listitem')).toHaveText([
    /La botte/,
    /Le retour/,
  ]);
  await button(page, /^Lire tout/).click();
  await speaker.waitForSound(500);
  let player = await openPlayer(page);
  await button(player, 'Pause').click();
  await speaker.waitForSilence();
  const pausedAt = await seconds();
  for (const [name, offset] of [
    ['Avancer', 15],
    ['Avancer', 30],
    ['Avancer', 45],
    ['Reculer', 30],
  ] as const) {
    await button(player, `${name} de 15 secondes`).click();
    await expect.poll(async () => Math.abs((await seconds()) - pausedAt - offset)).toBeLessThan(2);
  }
  await inspect(page, 'little-story-player', 80);
  await button(player, 'Lire').click();
  await expect
    .poll(async () => (await app.call('stories.inProgress'))[0]?.positionMs)
    .toBeGreaterThan(28 * SECOND);
  await app.kill();

  page = await app.launch();
  await signInChild(app.call, hugo);
  await openStory('Le géant');
  await expect(button(page, /^Lire .*La botte/)).not.toContainText('Encore');

  await openStory('Moussaillons');
  await expect(page.getByRole('list', { name: 'Moussaillons' }).getByRole('listitem')).toHaveText([
    /La carte au trésor/,
    /Tempête en vue/,
    /Le perroquet bavard/,
  ]);
  speaker.mark();
  await play(page, 'Tempête en vue').click();
  await speaker.waitForSound(episodes['Tempête en vue']);
  await button(region(page, 'Lecteur'), 'Suivant').click();
  await speaker.waitForSound(episodes['Le perroquet bavard']);
  expect(speaker.heardMs(episodes['Hors-série pour les grands'])).toBe(0);
  await inspect(page, 'reader-show', 64);

  await app.call('session.signOut');
  await expect(button(page, 'Léa')).toBeVisible();
  await signInChild(app.call, lea);
  await openTab(page, 'Histoires');
  await expect(page.getByRole('heading', { name: 'Histoires', exact: true })).toBeAttached();
  await inspect(page, 'little-stories', 80);
  await button(region(page, 'Continuer l’écoute'), /^Lire .*La botte/).click();
  await speaker.waitForSound(500);
  expect(await seconds()).toBeGreaterThan(28);

  speaker.mark();
  player = await openPlayer(page);
  const night = page.getByRole('dialog', { name: 'Bonne nuit' });
  await button(player, 'Minuteur').click();
  await inspect(page, 'little-timer', 80);
  await button(page, 'Dans 20 minutes').click();
  await expect(night).toContainText('La musique s’arrête dans 20 minutes');
  await expect(button(night, 'Espace parent')).toBeVisible();
  await inspect(page, 'little-night', 80);
  await button(night, 'Rallumer l’écran').click();
  await button(player, 'Minuteur').click();
  await button(page, 'À la fin de ce chapitre').click();
  await expect(night).toContainText('à la fin de ce titre');
  await app.call('player.seek', { positionMs: 149 * SECOND });
  await expect(night).toContainText('La musique s’est endormie');
  await speaker.waitForSilence();
  expect(speaker.heardMs(700)).toBe(0);

  await app.call('player.resume');
  await expect(night).toBeHidden();
  await openStory('Le géant');
  await expect(button(page, /^Lire .*La botte/)).toContainText('Déjà écouté');
  await button(page, /^Lire .*La botte/).click();
  await speaker.waitForSound(500);
  expect(await seconds()).toBeLessThan(28);

  await test.step('the story goes on while a parent looks, and the screen comes back where it was', async () => {
    const address = page.url();
    await button(page, 'Espace parent').click();
    await page.getByLabel('Mot de passe').fill(demo.parent.password);
    await page.keyboard.press('Enter');
    await button(page, /^Ouvrir l’espace parent/).click();
    const strip = region(page, 'Écoute de l’enfant');
    await expect(strip).toContainText(/Léa écoute.*La botte/);
    speaker.mark();
    await speaker.waitForSound(500);
    await button(strip, 'Mettre son écoute en pause').click();
    await speaker.waitForSilence();
    await inspect(page, 'visit-strip', null);
    await button(strip, 'Bloquer…').click();
    await expect(page.getByRole('menuitem', { name: 'Cet épisode' })).toBeVisible();
    await page.keyboard.press('Escape');
    await button(strip, 'Reprendre son écoute').click();
    await button(strip, 'Rendre l’écran à Léa').click();
    await expect(page).toHaveURL(address);
    await expect(button(region(page, 'Lecteur'), 'Pause')).toBeVisible();
    speaker.mark();
    await speaker.waitForSound(500);
  });

  await button(page, 'Espace parent').click();
  await page.getByLabel('Mot de passe').fill(demo.parent.password);
  await page.keyboard.press('Enter');
  await button(page, 'Silence dans 10 min').click();
  await expect(night).toContainText('La musique s’arrête dans 10 minutes');
  await button(night, 'Espace parent').click();
  await page.getByLabel('Mot de passe').fill(demo.parent.password);
  await page.keyboard.press('Enter');
  await inspect(page, 'unlock-timer', null);
  await button(page, 'Lever le minuteur').click();
  await expect(night).toBeHidden();
});
