import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import { breakDisk, FAULTY_DISK_LIBRARY, setup } from '#tests/support/faultyDisk.ts';
import {
  addChild,
  finishOnboarding,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { expect, screenshot, test } from './support/index.ts';

test('drives that stop answering hold up no tune, no unlocking and no quitting', async ({
  app,
  scratch,
  speaker,
}) => {
  setup();
  const music = await writeAudioFiles(join(scratch, 'Musique'), {
    'Zigzag.mp3': { hertz: 700, seconds: 20 },
  });
  // Longer than the window reads ahead.
  const stories = await writeAudioFiles(join(scratch, 'Longs'), {
    'Zénith.wav': { hertz: 900, seconds: 900 },
  });
  const second = join(scratch, 'Sauvegardes');
  await mkdir(second);
  const page = await app.launch({ LD_PRELOAD: FAULTY_DISK_LIBRARY });
  await signUpParent(app.call);
  const lea = await addChild(app.call);
  await app.call('rules.setOverrides', { childId: lea.childId, overrides: { filterLevel: 'basic' } });
  await finishOnboarding(app.call);
  await page.goto(new URL('/settings?section=folders', page.url()).href);
  await page.getByRole('button', { name: 'Ajouter un dossier' }).click();
  await expect(page.getByRole('dialog')).toContainText('seront téléchargés');
  await screenshot(page, 'drive-online-only', '1024x600');
  await page.keyboard.press('Escape');
  for (const folder of [music, stories]) {
    await app.answerNextDialog(folder);
    await app.call('library.addFolder', { kind: 'music', audience: 'children' });
  }
  await app.answerNextDialog(second);
  await app.call('backups.pickSecondFolder');
  await expect.poll(() => app.call('library.overview')).toMatchObject({ files: 2, scan: null });
  const uriOf = async (text: string) => (await app.call('music.search', { text })).entries[0]!.uri;
  const [song, longSong, tune] = [await uriOf('Zigzag'), await uriOf('Zénith'), await uriOf('Frère Jacques')];
  const failure = async () => (await app.call('player.state')).failure;
  async function hearTune() {
    await app.call('player.play', { uri: tune });
    await speaker.waitForSound();
    await app.call('player.stop');
    await speaker.waitForSilence();
  }

  const mends = [breakDisk(second, 'asleep')];
  void app.attempt('backups.takeNow').catch(() => {});
  await signInChild(app.call, lea);

  await test.step('a song whose drive is asleep fails, and a tune plays', async () => {
    mends.push(breakDisk(music, 'asleep'));
    await app.call('player.play', { uri: song });
    expect(await failure()).not.toBeNull();
    await screenshot(page, 'drive-asleep', '1024x600');
    await hearTune();
  });

  await test.step('so does one whose drive stops in mid-song', async () => {
    await app.call('player.play', { uri: longSong });
    await speaker.waitForSound(900);
    mends.push(breakDisk(stories, 'asleep'));
    await app.call('player.seek', { positionMs: 800_000 });
    await expect.poll(failure).toMatchObject({ code: 'PLAYBACK_FAILED' });
    await hearTune();
  });

  await test.step('the password opens, and the system can end the app', async () => {
    await unlockToParentSpace(app.call);
    await expect
      .poll(() => app.call('notices.list'))
      .toContainEqual(
        expect.objectContaining({ message: expect.stringContaining('Le second dossier ne répond pas') }),
      );
    await app.quit();
  });

  await test.step('it starts while they sleep, ends before it has given up on them, and then catches up', async () => {
    await app.launch();
    await unlockToParentSpace(app.call);
    expect(await app.call('library.overview')).toMatchObject({ files: 2 });
    await app.quit();
    for (const mend of mends) mend();
    await app.launch();
    await expect.poll(() => readdir(second)).toEqual(await readdir(join(app.dataDir, 'backups')));
  });

  await test.step('with every drive awake, it ends in the ordinary way', async () => {
    const main = app.electron.process();
    await app.quit();
    expect(main.exitCode).toBe(0);
  });
});
