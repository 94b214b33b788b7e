import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { MINUTE } from '#shared/calendar.ts';
import { startPublisher } from '#tests/podcasts/standIn.ts';
import { connectSpotify } from '#tests/spotify/connect.ts';
import { startStandIn } from '#tests/spotify/standIn.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { finishOnboarding, SIGN_UP } from '#tests/support/people.ts';
import { sleepFor } from './support/clock.ts';
import { button, countClicks, field, signUpByHand } from './support/forms.ts';
import { expect, test } from './support/index.ts';
import { openPlayer, openTab, openTile, play, region } from './support/kiosk.ts';
import { plugIn, unplug } from './support/microphone.ts';
import { goTo } from './support/parentConsole.ts';
import { Speaker } from './support/speaker.ts';
import {
  ALBUMS,
  between,
  enter,
  HERTZ,
  lookAt,
  openParentSpace,
  writeUntidyFolders,
} from './support/week.ts';

const CHILDREN = [
  ['Léa', '03/05/2022', ''],
  ['Hugo', '01/09/2018', '5678'],
  ['Inès', '01/06/2014', '2468'],
] as const;

test.afterEach(unplug);

test('a family with children of 4, 8 and 12 lives its first week', async ({ app, scratch }) => {
  test.setTimeout(30 * MINUTE);
  await writeUntidyFolders(scratch);
  const [publisher, spotify] = [await startPublisher(), await startStandIn()];
  Object.assign(app.env, { RITOURNELLE_PODCASTS_URL: publisher.url, RITOURNELLE_SPOTIFY_URL: spotify.url });
  let speaker = await Speaker.listen();
  let page: Page;
  const dialog = () => page.getByRole('dialog');
  const wall = () => page.getByRole('list', { name: 'Ma musique et mes histoires' });
  const search = (text: string) => page.getByRole('textbox').fill(text);
  const playing = async () => (await app.call('player.state')).item;

  /** The computer is switched off each night. The 11th is a Monday. */
  async function switchOn(day: number, time: string): Promise<void> {
    expect(speaker.heardMs(HERTZ.forbidden)).toBe(0);
    page = await app.restart({ RITOURNELLE_NOW: `2027-01-${day}T${time}` });
    await speaker.waitForSilence();
  }

  async function nextChild(name: string, pin?: string): Promise<void> {
    await app.call('session.signOut');
    await speaker.waitForSilence();
    await enter(page, name, pin);
  }

  async function tour(look: string): Promise<void> {
    await openPlayer(page);
    await lookAt(page, `${look}-player`);
    for (const tab of ['Playlists', 'Découverte', 'Histoires', 'Accueil']) {
      await openTab(page, tab);
      await lookAt(page, `${look}-${tab}`);
    }
  }

  await test.step('Monday: a first story within 12 clicks', async () => {
    await switchOn(11, '17:00');
    await lookAt(page, 'landing');
    const clicks = await countClicks(page);
    await signUpByHand(page, CHILDREN.length);
    for (const [index, [name, birthDate, pin]] of CHILDREN.entries()) {
      const form = page.getByRole('group', { name: `Enfant ${index + 1}` });
      await field(form, 'Prénom').fill(name);
      await field(form, 'Date de naissance').fill(birthDate);
      if (pin) await field(form, 'Code PIN').fill(pin);
    }
    await lookAt(page, 'children-form');
    await button(page, 'Créer les profils').click();
    await button(page, /^Prendre ces/).click();
    await expect(page.getByText(/podcasts ajoutés/)).toBeVisible();
    await lookAt(page, 'first-listen');
    await button(page, "Lancer l'espace enfant").click();
    await expect(button(page, 'Inès')).toBeVisible();
    await lookAt(page, 'picker');
    await enter(page, 'Léa');
    await wall().getByRole('button', { name: /^Lire/ }).first().click();
    await speaker.waitForSound();
    expect(await playing()).toMatchObject({ kind: 'episode' });
    console.log(`First story: ${clicks.count} clicks`);
    expect(clicks.count).toBeLessThanOrEqual(12);

    await openParentSpace(page);
    await finishOnboarding(app.call);
    await goTo(page, 'Bibliothèque');
    for (const [folder, kind] of [
      ['Musique', /^Musique/],
      ['Contes', /^Histoires/],
    ] as const) {
      await button(page, 'Ajouter').click();
      await page.getByRole('menuitem', { name: 'Un dossier' }).click();
      await dialog().getByRole('radio', { name: kind }).check();
      await app.answerNextDialog(join(scratch, folder));
      await button(dialog(), 'Choisir le dossier…').click();
    }
    await expect(button(page, 'Ouvrir Le dragon timide')).toBeVisible();
    clicks.count = 0;
    for (const album of ALBUMS) await page.getByRole('checkbox', { name: `Sélectionner ${album}` }).click();
    await button(page, 'Donner à Léa').click();
    await expect(page.getByText(/^Léa peut écouter/)).toBeVisible();
    console.log(`Seven albums: ${clicks.count} clicks`);
    expect(clicks.count).toBeLessThanOrEqual(9);
    await lookAt(page, 'shelf');
  });

  await test.step('Tuesday: music before school, none during it, a recorded story in bed', async () => {
    await switchOn(12, '07:35');
    await enter(page, 'Léa');
    await play(wall(), 'La mer').click();
    await speaker.waitForSound(800);
    await lookAt(page, 'little-morning');
    await sleepFor(app, between('07:35', '08:15'));
    await expect(page.getByText(/La musique revient.*16\sh\s45/)).toBeVisible();
    await lookAt(page, 'little-closed');

    speaker[Symbol.dispose]();
    plugIn(HERTZ.voice);
    await openParentSpace(page);
    await goTo(page, 'Bibliothèque');
    await button(page, 'Ajouter').click();
    await page.getByRole('menuitem', { name: 'Enregistrer une histoire' }).click();
    await button(page, 'Enregistrer une histoire').click();
    await button(page, 'Commencer à enregistrer').click();
    await expect(page.getByRole('timer')).toHaveText(/0:(0[89]|[1-5]\d)/);
    await button(page, 'Terminer la partie 1').click();
    await page.getByLabel('Nom de l’histoire').fill('Le loup de Maman');
    await page.getByRole('checkbox', { name: 'Léa' }).click();
    await expect(page.getByRole('checkbox', { name: 'Léa' })).toBeChecked();
    await lookAt(page, 'recorder');
    unplug();
    speaker = await Speaker.listen();

    await switchOn(12, '19:35');
    await enter(page, 'Léa');
    await expect(play(page, 'Le loup de Maman')).toBeVisible();
    await expect(play(page, 'La mer')).toHaveCount(0);
    await lookAt(page, 'little-bedtime');
    const { usedMs } = await app.call('allowance.get');
    await play(page, 'Le loup de Maman').click();
    await speaker.waitForSound(HERTZ.voice);
    await lookAt(page, 'little-night');
    await speaker.waitForSilence();
    const after = await app.call('allowance.get');
    expect([after.usedMs, after.freeMs > 0]).toEqual([usedMs, true]);
  });

  await test.step('Wednesday: each child in their own look, and Spotify for the eldest', async () => {
    await switchOn(13, '15:05');
    await openParentSpace(page);
    await connectSpotify(app.call, { dataDir: app.dataDir });
    await nextChild('Inès', '2468');
    await search('kavo');
    await play(page, 'Terrain de foot').first().click();
    await speaker.waitForSound(spotify.catalogue.track('Terrain de foot').tone, MINUTE);
    await expect(page.getByRole('main')).not.toContainText('Gros mots');
    await lookAt(page, 'big-search');
    await tour('big');
    await openTile(region(page, 'Albums'), 'Tubes 2020');
    await expect(page.getByRole('main')).toContainText(/Été.*Hiver/);
    await lookAt(page, 'big-album');

    await nextChild('Hugo', '5678');
    await search('ipopotam');
    await play(page, 'L’hippopotame').click();
    await speaker.waitForSound(HERTZ.hippo);
    await lookAt(page, 'middle-search');
    await tour('middle');
    await openTab(page, 'Histoires');
    await openTile(page, 'Le dragon timide');
    await play(page, 'Le village').click();
    await speaker.waitForSound(HERTZ.chapter);
    await app.call('player.seek', { positionMs: 30_000 });
    await lookAt(page, 'middle-book');
    await app.call('player.pause');

    await nextChild('Léa');
    await play(wall(), 'Noël').click();
    await speaker.waitForSound(900);
    await tour('little');
  });

  await test.step('Thursday: homework first, then the story where it was left, and five more minutes', async () => {
    await switchOn(14, '17:00');
    await enter(page, 'Hugo', '5678');
    await expect(page.getByText(/La musique revient.*17\sh\s45/)).toBeVisible();
    await lookAt(page, 'middle-closed');
    await sleepFor(app, between('17:00', '17:46'));
    await page
      .getByRole('main')
      .getByRole('button', { name: /^Lire.*Le village/ })
      .first()
      .click();
    await speaker.waitForSound(HERTZ.chapter);
    expect((await app.call('player.state')).positionMs).toBeGreaterThan(25_000);
    await app.call('player.pause');
    await switchOn(14, '19:16');
    await enter(page, 'Hugo', '5678');
    await button(page, 'Demander à un parent').click();
    await button(dialog(), 'Encore un peu de temps').click();
    await lookAt(page, 'middle-asks');
    await dialog().getByLabel('Mot de passe d’un parent').fill(SIGN_UP.password);
    await page.keyboard.press('Enter');
    await button(dialog(), 'D’accord').click();
    await expect(button(page, /^Il te reste 5\smin/)).toBeVisible();
  });

  await test.step('Friday: three weeks within 10 clicks, and a pause for dinner', async () => {
    await switchOn(15, '18:20');
    await openParentSpace(page);
    const { children } = await app.call('rules.get');
    for (const { childId, rules } of children)
      await app.call('rules.setOverrides', { childId, overrides: { filterLevel: rules.filterLevel } });
    const clicks = await countClicks(page);
    await goTo(page, 'Paramètres');
    for (const [name] of CHILDREN) {
      await button(page, name).click();
      await button(page, /\(son âge\)$/).click();
      await button(page, 'Enregistrer').click();
      await expect(page.getByText('Tout est enregistré.')).toBeVisible();
    }
    console.log(`Three weeks: ${clicks.count} clicks`);
    expect(clicks.count).toBeLessThanOrEqual(10);
    expect((await app.call('rules.get')).children.map(({ rules }) => rules.moments)).toEqual(
      children.map(({ rules }) => rules.moments),
    );
    await lookAt(page, 'rules');

    await goTo(page, 'Accueil');
    await button(page, 'Pause pour tous').click();
    await page.getByRole('menuitem', { name: /^Pendant 30/ }).click();
    await expect(button(page, /^Lever la pause pour tous/)).toBeVisible();
    await switchOn(15, '18:30');
    await enter(page, 'Inès', '2468');
    expect(await app.call('allowance.get')).toMatchObject({ closed: 'paused' });
    await lookAt(page, 'big-paused');
  });

  await test.step('Saturday: a new file waits for the youngest, and a crash loses nothing', async () => {
    await switchOn(16, '10:00');
    await writeAudioFile(join(scratch, 'Musique/Petits/La mer/Le requin.mp3'), { hertz: HERTZ.forbidden });
    await enter(page, 'Hugo', '5678');
    await search('carousel');
    await play(page, '01 Le carrousel').click();
    await speaker.waitForSound(HERTZ.rip);
    await expect.poll(async () => (await app.call('player.state')).positionMs).toBeGreaterThan(8000);
    await app.kill();
    await switchOn(16, '10:30');
    expect(await app.call('session.get')).toMatchObject({ locked: true });
    await openParentSpace(page);
    expect((await app.call('rules.get')).children[1]!.allowance.usedMs).toBeGreaterThan(3000);
    await lookAt(page, 'dashboard');
    await goTo(page, 'Bibliothèque');
    await page.getByRole('tab', { name: 'En attente' }).click();
    await expect(button(page, 'Approuver Le requin')).toBeVisible();
    await lookAt(page, 'waiting');
    await page.getByRole('tab', { name: 'Dossiers' }).click();
    await lookAt(page, 'folders');
    for (const name of ['Enfants', 'Playlists', 'Recherche', 'Favoris', 'Lecteur', 'Podcasts', 'Spotify']) {
      await goTo(page, name);
      await lookAt(page, name);
    }
    await goTo(page, 'Paramètres');
    for (const name of ['Blocages', 'Autorisations', 'Compte', 'Sauvegardes', 'Application']) {
      await page.getByRole('tab', { name }).click();
      await lookAt(page, name);
    }
    expect((await app.call('backups.overview')).backups.length).toBeGreaterThanOrEqual(5);
  });

  await test.step('Sunday: with no network, stories and files play on', async () => {
    await Promise.all([publisher.close(), spotify.close()]);
    await switchOn(17, '10:00');
    await enter(page, 'Léa');
    await wall().getByRole('button', { name: /^Lire/ }).first().click();
    await speaker.waitForSound();
    expect((await playing())!.uri).toMatch(/^podcast:/);
    await nextChild('Inès', '2468');
    await search('hippopotame');
    await play(page, 'L’hippopotame').first().click();
    await speaker.waitForSound(HERTZ.hippo);
    await lookAt(page, 'big-offline');

    await openParentSpace(page);
    for (const name of ['Classements', 'Journal', 'Diagnostics', 'Analytics']) {
      await goTo(page, name);
      await lookAt(page, name);
    }
    expect(speaker.heardMs(HERTZ.forbidden)).toBe(0);
  });
  speaker[Symbol.dispose]();
});
