import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { msOfClockTime } from '#shared/calendar.ts';
import { writeAudioFiles, writePicture } from '#tests/support/audioFiles.ts';
import { SIGN_UP } from '#tests/support/people.ts';
import { sine, writeBook, writeSound } from '#tests/support/stories.ts';
import { expectAccessible } from './accessibility.ts';
import { button, field } from './forms.ts';
import { atSize, screenshot, SMALLEST_TO_LARGEST } from './screenshot.ts';

export const ALBUMS = ['Au bain', 'Berceuses', 'La ferme', 'Le jardin', 'La mer', 'Noël', 'Sous la pluie'];
export const HERTZ = { hippo: 1500, rip: 1700, chapter: 1900, forbidden: 3900, voice: 700 };

/** Folders as a family has them: tags missing, an old rip, discs, a book in one file, and what is no music at all. */
export async function writeUntidyFolders(home: string): Promise<void> {
  const music = join(home, 'Musique');
  const seconds = 40;
  await writeAudioFiles(music, {
    ...Object.fromEntries(
      ALBUMS.map((album, rank) => [
        `Petits/${album}/0${rank} piste.mp3`,
        { hertz: 400 + 100 * rank, seconds },
      ]),
    ),
    'Vrac/hippo (1).mp3': { hertz: HERTZ.hippo, seconds, title: 'L’hippopotame', artist: 'Zoé & les Œufs' },
    'Vrac/Kavo - Gros mots (Version explicite).mp3': { hertz: HERTZ.forbidden, seconds },
    'Tubes 2020/CD1/01.flac': {
      hertz: 2100,
      title: 'Été',
      artist: 'Ana',
      album: 'Tubes 2020',
      cover: 'teal',
    },
    'Tubes 2020/CD2/01.flac': {
      hertz: 2300,
      title: 'Hiver',
      artist: 'Bob',
      album: 'Tubes 2020',
      cover: 'teal',
    },
  });
  await writeSound(join(music, 'Vieux CD/01 Le carrousel.wma'), sine(HERTZ.rip, seconds, 44_100));
  await writePicture(join(music, 'Petits/La mer/Folder.jpg'), '#4aa3df');
  await mkdir(join(music, 'Téléchargements'));
  await writeFile(join(music, 'Téléchargements/pas fini.mp3'), '');
  await writeBook(join(home, 'Contes/Le dragon timide.m4b'), {
    source: sine(HERTZ.chapter, 120),
    chapters: [
      ['La grotte', 0, 60],
      ['Le village', 60, 120],
    ],
    tags: { album: 'Le dragon timide' },
  });
}

/** At each size, the screen passes axe and needs no scrolling sideways. */
export async function lookAt(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('status', { name: 'Chargement' })).toHaveCount(0);
  for (const size of SMALLEST_TO_LARGEST) {
    await atSize(page, size, async () => {
      await expect.soft(expectAccessible(page), `${name} at ${size}`).resolves.toBeUndefined();
      const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft(spill, `${name} at ${size}`).toBeLessThanOrEqual(0);
    });
  }
  await screenshot(page, `week-${name}`, SMALLEST_TO_LARGEST);
}

export async function openParentSpace(page: Page): Promise<void> {
  await button(page, 'Espace parent').click();
  await field(page.getByRole('dialog'), 'Mot de passe').fill(SIGN_UP.password);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Ouvrir l’espace parent' }).click();
  await expect(page.getByRole('navigation', { name: 'Navigation principale' })).toBeVisible();
}

/** From the picker. */
export async function enter(page: Page, name: string, pin = ''): Promise<void> {
  await button(page, name).click();
  if (pin) await expect(page.getByRole('img', { name: /^Chiffres tapés/ })).toBeVisible();
  await page.keyboard.type(pin);
  await expect(page).toHaveURL(/\/enfant$/);
}

export const between = (from: string, to: string): number => msOfClockTime(to) - msOfClockTime(from);
