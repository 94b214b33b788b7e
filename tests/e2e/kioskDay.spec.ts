import { join } from 'node:path';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { ALL_DAY } from '#shared/moments.ts';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import { addChild, finishOnboarding, signInChild, signUpParent } from '#tests/support/people.ts';
import { comeBackAfter, sleepFor } from './support/clock.ts';
import { expect, test } from './support/index.ts';
import { button, inspect, openTab, openTile, play, region } from './support/kiosk.ts';
import { atSize } from './support/screenshot.ts';

const DAY = [
  { ...ALL_DAY, name: 'Matin', start: '07:00', end: '07:19' },
  { ...ALL_DAY, name: 'Goûter', start: '07:45', end: '07:59', content: 'music' },
  {
    ...ALL_DAY,
    name: 'Dodo',
    start: '08:00',
    end: '08:29',
    content: 'stories',
    counted: false,
    bedtime: true,
    itemLimit: 1,
  },
];
const CHIME_HERTZ = 1319;

test('a child follows the day from its first moment to the bedtime story', async ({
  app,
  scratch,
  speaker,
}) => {
  const folder = await writeAudioFiles(join(scratch, 'Contes'), {
    'Le géant/01 - La botte.wav': { hertz: 500, seconds: 200 },
    'Le géant/02 - Le retour.wav': { hertz: 700, seconds: 10 },
  });
  const morning = new Date();
  morning.setDate(morning.getDate() + 2);
  morning.setHours(7, 10, 0, 0);
  const page = await app.launch({ RITOURNELLE_NOW: morning.toISOString() });
  const parent = await signUpParent(app.call);
  const lea = await addChild(app.call);
  const tom = await addChild(app.call, { name: 'Tom', emoji: '🐸', signInMode: 'open', pin: '' });
  await finishOnboarding(app.call);
  await app.answerNextDialog(folder);
  await app.call('library.addFolder', { kind: 'stories', audience: 'children' });
  await expect.poll(async () => (await app.call('library.overview')).scan).toBeNull();
  await app.call('rules.setMoments', { childId: lea.childId, week: [DAY] });
  await app.call('rules.guardOpenProfiles', { guarded: true });
  await signInChild(app.call, lea);

  const steps = page.getByRole('list', { name: 'Ta journée' }).getByRole('listitem');
  const now = steps.and(page.locator('[aria-current]'));
  const html = page.locator('html');
  const leaveOnly = async (ms: number) => sleepFor(app, (await app.call('allowance.get')).leftMs - ms);

  await test.step('the strip says where we are, and « Accueil » clears a search', async () => {
    await expect(steps).toHaveText([/Matin/, /Goûter/, /Dodo/]);
    await expect(now).toContainText('Matin de 7 h à 7 h 20');
    await inspect(page, 'day-home', 64);
    const search = page.getByRole('textbox', { name: 'Rechercher un titre' });
    await search.fill('frère');
    await expect(page).toHaveURL(/q=/);
    await openTab(page, 'Accueil');
    await expect(search).toHaveValue('');
  });

  await test.step('the end is announced with its real minutes and a chime, and hides nothing', async () => {
    await openTab(page, 'Histoires');
    await openTile(region(page, 'Histoires & Podcasts'), 'Le géant');
    await expect(page.getByRole('main')).not.toContainText('ton temps');
    await leaveOnly(5 * MINUTE + 4 * SECOND);
    await play(page, '01 - La botte').click();
    await speaker.waitForSound(500);
    await expect(page.getByText('Plus que 5 minutes')).toBeVisible();
    await expect.poll(() => speaker.strengthOf(CHIME_HERTZ)).toBeGreaterThan(0.005);
    await leaveOnly(55 * SECOND);
    await expect(page.getByText('Plus qu’une minute')).toBeVisible();
    await atSize(page, '1024x600', async () => {
      const screen = (await page.getByRole('main').boundingBox())!;
      for (const below of [page.getByText('Plus qu’une minute'), region(page, 'Lecteur')])
        expect((await below.boundingBox())!.y).toBeGreaterThanOrEqual(screen.y + screen.height);
    });
    await expect(play(page, '01 - La botte')).toContainText('Plus long que ton temps');
    await expect(play(page, '02 - Le retour')).not.toContainText('Plus long');
    await inspect(page, 'day-warning', 64);
  });

  await test.step('the pause keeps the page, under a morning sky', async () => {
    await sleepFor(app, 10 * MINUTE);
    await expect(page.getByRole('figure')).toContainText('La botte');
    await expect(now).toContainText('Pause');
    await expect(page.getByText('☀️').first()).toBeVisible();
    await expect(page.locator('[data-starry]')).toHaveCount(0);
    await inspect(page, 'day-pause', 64);
  });

  await test.step('a profile with no code asks for a parent, and wrong codes count down', async () => {
    await button(page, 'Changer d’enfant').click();
    await expect(button(page, 'Tom')).toHaveAccessibleDescription('Avec un parent');
    await button(page, 'Tom').click();
    const password = page.getByLabel('Mot de passe d’un parent');
    await password.fill('pas-le-bon-mot');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('incorrect');
    await inspect(page, 'day-parent-opens', null);
    await password.fill(parent.password);
    await button(page, 'Ouvrir').click();
    await expect(page.getByRole('heading', { name: `Bonjour ${tom.name}` })).toBeVisible();
    await app.call('session.signOut');

    await button(page, 'Léa').click();
    await expect(async () => {
      await page.keyboard.type('9999');
      await expect(page.getByRole('timer')).toBeVisible({ timeout: 500 });
    }).toPass();
    await expect(page.getByRole('timer')).not.toHaveText(await page.getByRole('timer').innerText());
    await sleepFor(app, 20 * MINUTE);
    await signInChild(app.call, lea);
  });

  await test.step('bedtime offers stories in the dark, plays one, and stays dark', async () => {
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
      /Accueil/,
      /Playlists/,
      /Découverte/,
    ]);
    await openTab(page, 'Découverte');
    await sleepFor(app, 15 * MINUTE);
    await expect(page.getByText('C’est l’heure des histoires')).toContainText('pour 1 histoire');
    await expect(html).toHaveAttribute('data-mantine-color-scheme', 'dark');
    await expect(region(page, 'Top 5 des enfants')).toHaveCount(0);
    await inspect(page, 'day-bedtime', 64);
    await openTile(region(page, 'Histoires & Podcasts'), 'Le géant');
    await inspect(page, 'day-bedtime-book', 64);
    await play(page, '02 - Le retour').click();
    const night = page.getByRole('dialog', { name: 'Bonne nuit' });
    await expect(night).toContainText('à la fin de ce titre');
    await button(night, 'Pause').click();
    await expect(night).toContainText('En pause');
    await expect(button(night, 'Moins fort')).toBeVisible();
    await inspect(page, 'day-night', 64);
    await button(night, 'Lire').click();
    await app.call('player.seek', { positionMs: 9 * SECOND });
    await expect(night).toContainText('La musique s’est endormie');
    await button(night, 'Retour').click();
    await expect(page.getByRole('heading', { name: 'C’est l’heure de dormir' })).toBeVisible();
    await inspect(page, 'day-asleep', 64);
    await comeBackAfter(app, 61 * MINUTE);
    await expect(page.getByText('Session expirée.')).toBeVisible();
    await expect(html).toHaveAttribute('data-mantine-color-scheme', 'dark');
    await inspect(page, 'day-picker-night', null);
  });
});
