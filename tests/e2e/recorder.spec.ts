import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '#shared/calendar.ts';
import { TARGET_LUFS } from '#electron/loudness/gain.ts';
import { SHIFT_CLOCK } from '#electron/shell/switches.ts';
import { writePicture } from '#tests/support/audioFiles.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import type { DemoFamily } from '../../scripts/demo/family.ts';
import { type App, expect, test } from './support/index.ts';
import { openTab, openTile, play, region } from './support/kiosk.ts';
import { plugIn, unplug } from './support/microphone.ts';
import { button, inspect, panel, row } from './support/parentConsole.ts';
import { Speaker } from './support/speaker.ts';

/** Of a tone at the common loudness. */
const EVEN_LEVEL = 10 ** (TARGET_LUFS / 20) / Math.SQRT2;

const gets = (app: App, wanted: MediaStreamConstraints) =>
  app.page.evaluate(
    (constraints) =>
      navigator.mediaDevices.getUserMedia(constraints).then(
        (stream) => stream.getTracks().forEach((track) => track.stop()),
        ({ name }: Error) => name,
      ),
    wanted,
  );

async function visit(app: App, { lea, parent }: DemoFamily) {
  await signInChild(app.call, lea);
  await expect(app.page).toHaveURL(/\/enfant$/);
  await unlockToParentSpace(app.call, parent);
  await expect(app.page.getByRole('navigation', { name: 'Navigation principale' })).toBeVisible();
  await app.page.evaluate(() => {
    history.pushState(null, '', '/enregistrer');
    dispatchEvent(new PopStateEvent('popstate'));
  });
}

test.afterEach(unplug);

test('a parent records a story through a crash, and the child picked hears it', async ({
  app,
  demo,
  scratch,
}) => {
  let page = await app.launch();
  const speakFor = (seconds: number) =>
    expect
      .poll(async () => Number((await page.getByRole('timer').innerText()).slice(2)))
      .toBeGreaterThanOrEqual(seconds);
  await visit(app, demo);
  await button(page, 'Enregistrer une histoire').click();
  await button(page, 'Commencer à enregistrer').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Aucun micro' })).toBeVisible();

  plugIn(400);
  await page.waitForFunction(async () =>
    (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === 'audioinput'),
  );
  expect(await gets(app, { audio: true })).toBe('NotAllowedError');
  await button(page, 'Commencer à enregistrer').click();
  await speakFor(1);
  // Each reading covers a tenth of a second, and the sound server can be silent for that long on a busy machine.
  const level = page.getByRole('progressbar', { name: 'Niveau du micro' });
  await expect.poll(async () => Number(await level.getAttribute('aria-valuenow'))).toBeGreaterThan(50);
  await button(page, 'Terminer la partie 1').click();
  await expect(row(page, 'Partie 1')).toBeVisible();

  // Eight minutes of reading, with no key touched.
  plugIn(700);
  await button(page, 'Enregistrer la suite').click();
  for (const second of [1, 3]) {
    await speakFor(second);
    await app.electron.evaluate(
      ({ app: main }, [event, ms]) => main.emit(event, { wallMs: ms, monotonicMs: ms }),
      [SHIFT_CLOCK, 4 * MINUTE] as const,
    );
  }
  await speakFor(5);
  await inspect(page, 'recorder-speaking');
  await app.kill();

  // Not before: PulseAudio hands whatever records its default source to the first microphone that is plugged in.
  using speaker = await Speaker.listen();
  page = await app.launch();
  expect(await gets(app, { audio: true })).toBe('NotAllowedError');
  await visit(app, demo);
  await page.getByRole('link', { name: /^Modifier Histoire du/ }).click();
  await expect(row(page, 'Partie 2')).toContainText('Interrompue');
  await button(page, 'Lire Partie 1').click();
  await speaker.waitForSound(400);
  plugIn(1000);
  await button(page, 'Refaire la partie 1').click();
  await speakFor(2);
  await button(page, 'Terminer la partie 1').click();
  await expect(button(page, 'Enregistrer la suite')).toBeVisible();

  await page.getByLabel('Nom de l’histoire').fill('Le loup <b>gourmand</b>');
  writeFileSync(join(scratch, 'texte.jpg'), 'Ceci n’est pas une image');
  await app.answerNextDialog(join(scratch, 'texte.jpg'));
  await button(page, 'Choisir une photo ou un dessin').click();
  await expect(page.getByText('Cette image est illisible')).toBeVisible();
  await app.answerNextDialog(await writePicture(join(scratch, 'dessin.png'), 'orange'));
  await button(page, 'Choisir une photo ou un dessin').click();
  await expect(panel(page, 'Son nom et son image').locator('img')).toHaveJSProperty('naturalWidth', 600);
  await page.getByRole('checkbox', { name: 'Léa' }).click();
  await expect(page.getByRole('checkbox', { name: 'Léa' })).toBeChecked();
  await inspect(page, 'recorder-story');
  await page.getByRole('link', { name: 'Toutes vos histoires' }).click();
  await expect(row(page, 'Le loup <b>gourmand</b>')).toContainText('Pour Léa');
  await inspect(page, 'recorder-stories');

  // The microphone's tone is some 7 dB louder than the level at which everything plays.
  await app.call('player.setVolume', { volume: 1 });
  await button(page, 'Lire Le loup <b>gourmand</b>').click();
  await speaker.waitForSound();
  await app.call('player.setRepeat', { repeat: 'all' });
  await expect
    .poll(async () => Math.abs(20 * Math.log10((await speaker.level()) / EVEN_LEVEL)))
    .toBeLessThan(2);

  await signInChild(app.call, demo.lea);
  expect(await gets(app, { audio: true })).toBe('NotAllowedError');
  await openTab(page, 'Histoires');
  await openTile(region(page, 'Histoires & Podcasts'), 'Le loup <b>gourmand</b>');
  await play(page, 'Le loup <b>gourmand</b>').last().click();
  await speaker.waitForSound(1000);
  await speaker.waitForSound(700);
});
