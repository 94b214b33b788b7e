import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import {
  addChild,
  finishOnboarding,
  SIGN_UP,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { forceRoute } from './support/forms.ts';
import { ALL_SIZES, expect, expectAccessible, screenshot, test } from './support/index.ts';
import { goTo } from './support/parentConsole.ts';

/** The mother was born in 1988 and the child is six, so the year is 1994. Every date reads both ways. */
const CHART = `Mon top
date;rang;titre;artiste
05/03/1994;1;LE VÉLO BLEU;LES LUCIOLES
05/03/1994;2;<b>Sans fichier</b>;Bastien
05/03/1994;n/a;Sans rang;Bastien
04/03/1995;1;L'an d'après;Les Lucioles
`;
const TONES = { rightYear: 440, nextYear: 880 };

async function dropOn(page: Page, provider: string, file: string): Promise<void> {
  const heading = page.getByRole('heading', { name: provider, exact: true });
  await heading.scrollIntoViewIfNeeded();
  const { x, y } = (await heading.boundingBox())!;
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: x + 5,
      y: y + 5,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  }
}

test('an admin imports a chart, a child hears the song of the right year, and another parent is turned away', async ({
  app,
  scratch,
  speaker,
}) => {
  const [chart, badChart, music] = [
    join(scratch, 'top.csv'),
    join(scratch, 'albums.csv'),
    join(scratch, 'musique'),
  ];
  await writeFile(chart, CHART);
  await writeFile(badChart, 'année;rang;titre\n1994;1;Seul');
  await writeAudioFiles(music, {
    'a.mp3': {
      hertz: TONES.rightYear,
      seconds: 40,
      title: 'Le vélo bleu',
      artist: 'Les Lucioles',
      cover: 'skyblue',
    },
    'b.mp3': { hertz: TONES.nextYear, seconds: 40, title: "L'an d'après", artist: 'Les Lucioles' },
  });
  const page = await app.launch({ RITOURNELLE_NOW: '2027-01-13T10:00:00+01:00' });
  await signUpParent(app.call);
  const child = await addChild(app.call, { birthDate: '2020-06-01', look: 'middle' });
  await app.call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'basic' } });
  await finishOnboarding(app.call);
  const visit = (path: string): Promise<void> => forceRoute(page, path);

  await test.step('a dropped file that lacks a column is refused with the cause', async () => {
    await visit('/dashboard');
    await goTo(page, 'Classements');
    await dropOn(page, 'Billboard', badChart);
    await expect(page.getByRole('alert', { name: 'Rien n’a été importé' })).toContainText(
      'il manque la colonne de l’artiste',
    );
    await screenshot(page, 'charts-refused', '1024x600');
  });

  await test.step('a picked file is imported once its date order is given', async () => {
    await app.answerNextDialog(chart);
    await page.getByRole('button', { name: 'Importer France' }).click();
    await expect(page.getByRole('dialog')).toContainText('05/03/1994');
    await screenshot(page, 'charts-question');
    await page.getByRole('button', { name: 'Le jour d’abord' }).click();
    await expect(page.getByRole('status', { name: 'Rapport d’import' })).toContainText(
      /3\slignes ajoutées.*1\signorée.*Rang illisible.*ligne 5/,
    );
    await expect(
      page.getByRole('button', { name: /^1994, 2\stitres, France, Camille à l’âge de Léa/ }),
    ).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByRole('row')).toContainText([
      'Rang',
      /Le vélo bleu.*Les Lucioles.*France \(calculé\)/,
      '<b>Sans fichier</b>',
    ]);
    await screenshot(page, 'charts', ALL_SIZES);
    await expectAccessible(page);
  });

  await test.step('a parent who is no admin is turned away by the page and by main', async () => {
    const other = await signUpParent(app.call, { email: 'autre@exemple.fr' });
    await finishOnboarding(app.call);
    await app.call('session.signOut');
    await signInParent(app.call, { ...SIGN_UP, email: other.email });
    await visit('/admin/charts');
    await expect(page.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();
    await expect(page).toHaveURL(/\/dashboard$/);
    await page.getByRole('navigation').getByRole('button', { name: 'Plus' }).click();
    await expect(page.getByRole('menuitem', { name: 'Journal' })).toBeVisible();
    await expect(page.getByRole('menuitem', { name: 'Classements' })).toHaveCount(0);
    await page.keyboard.press('Escape');
    expect(await app.attempt('charts.import', { provider: 'france', paths: [chart] })).toMatchObject({
      failure: { code: 'FORBIDDEN' },
    });
    await app.call('profile.save', {
      parentType: 'papa',
      birthDate: '1980-09-03',
      preferredStyles: ['Rock'],
    });
  });

  await test.step('the child hears an excerpt, keeps the song and adds it to a playlist', async () => {
    await app.answerNextDialog(music);
    await app.call('library.addFolder', { kind: 'music', audience: 'children' });
    await expect.poll(() => app.call('library.overview')).toMatchObject({ scan: null, files: 2 });
    await signInChild(app.call, child);
    const { id } = await app.call('playlists.createOwn', { name: 'Mes trésors', emoji: '🎵' });

    const card = page.getByRole('article', { name: 'Ce que ta maman écoutait à ton âge' });
    await expect(card).toContainText(/1994.*Le vélo bleu/);
    await expect(page.getByRole('article', { name: 'Ce que ton papa écoutait à ton âge' })).toContainText(
      /1986.*Extrait indisponible/,
    );
    await card.getByRole('button', { name: /^Lire un extrait/ }).click();
    await speaker.waitForSound(TONES.rightYear);
    expect(await app.call('player.state')).toMatchObject({ excerpt: true });
    await screenshot(page, 'daily-pick', ALL_SIZES);
    await expectAccessible(page);
    await card.getByRole('button', { name: /^Arrêter/ }).click();
    await speaker.waitForSilence();

    await card.getByRole('button', { name: /favoris/ }).click();
    await expect
      .poll(() => app.call('favourites.list', {}))
      .toMatchObject({ items: [{ title: 'Le vélo bleu' }] });
    await card.getByRole('button', { name: /playlist/ }).click();
    await page.getByRole('radio', { name: /Mes trésors/ }).check();
    await page.getByRole('button', { name: 'Ajouter', exact: true }).click();
    await expect
      .poll(async () => JSON.stringify(await app.call('playlists.open', { id })))
      .toContain('Le vélo bleu');
    await unlockToParentSpace(app.call);
  });

  await test.step('at the strict level, the parent is offered the song to approve', async () => {
    await app.call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'strict' } });
    await visit('/dashboard');
    const approve = page.getByRole('button', { name: 'Approuver Le vélo bleu pour Léa' });
    await approve.scrollIntoViewIfNeeded();
    await screenshot(page, 'pick-approval');
    await approve.click();
    await expect(approve).toHaveCount(0);
    expect(await app.call('rules.approvals', { childId: child.childId })).toContainEqual(
      expect.objectContaining({ title: 'Le vélo bleu' }),
    );
  });
});
