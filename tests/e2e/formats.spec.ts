import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '#shared/calendar.ts';
import { isItem } from '#shared/music.ts';
import { addChild, signInChild, signUpParent } from '#tests/support/people.ts';
import { risingTone, sine, writeBook, writeSound } from '#tests/support/stories.ts';
import { expect, test } from './support/index.ts';

/** Each is a tone that rises with its place. */
const FORMATS = {
  'cd.wma': [],
  'sans perte.m4a': ['-c:a', 'alac'],
  'mac.aiff': [],
  'brut.aac': ['-aac_coder', 'fast'],
  'radio.mp2': [],
  'clip.mp4': ['-f', 'lavfi', '-i', 'color=s=16x16:d=60:r=1', '-aac_coder', 'fast'],
  'dictaphone.webm': ['-live', '1', '-compression_level', '0'],
  'sans durée.flac': ['-seekable', '0'],
  'sans en-tête.mp3': ['-q:a', '6', '-write_xing', '0'],
};

test('every format plays and seeks, chapters follow one another, and a story resumes where it stopped', async ({
  app,
  scratch,
  speaker,
}) => {
  const at = (name: string) => join(scratch, 'Contes', name);
  for (const [name, options] of Object.entries(FORMATS))
    await writeSound(at(name), risingTone(60), ...options);
  const chapters: [string, number, number][] = [
    ['Un', 0, 20],
    ['Deux', 20, 40],
    ['Trois', 40, 60],
  ];
  await writeBook(at('Livre/livre.m4b'), {
    source: risingTone(60),
    chapters,
    options: ['-aac_coder', 'fast'],
  });
  for (const [name, rates] of [
    ['collé.mp3', [22050, 22050]],
    ['mêlé.mp3', [22050, 44100]],
  ] as const) {
    for (const [n, rate] of rates.entries())
      appendFileSync(
        at(name),
        readFileSync(await writeSound(join(scratch, 'part.mp3'), sine(2000 + 200 * n, 10, rate))),
      );
  }

  await app.launch();
  await signUpParent(app.call);
  const lea = await addChild(app.call);
  await app.answerNextDialog(at(''));
  const folder = await app.call('library.addFolder', { kind: 'stories', audience: 'children' });
  await expect.poll(async () => (await app.call('library.overview')).scan).toBeNull();
  await signInChild(app.call, lea);
  const items = (await app.call('music.open', { uri: folder!.uri })).entries.filter(isItem);
  const uriOf = (name: string) => items.find(({ title }) => title === name.split('.')[0])!.uri;
  const heardSecond = async () => ((await speaker.frequency()) - 300) / 20;

  async function silently(name: 'player.pause' | 'player.stop'): Promise<void> {
    await app.call(name);
    await speaker.waitForSilence(150);
  }

  async function seekAndHear(seconds: number): Promise<number> {
    await silently('player.pause');
    await app.call('player.seek', { positionMs: seconds * SECOND });
    await app.call('player.resume');
    return heardSecond();
  }

  for (const name of Object.keys(FORMATS)) {
    await test.step(name, async () => {
      await silently('player.stop');
      await app.call('player.play', { uri: uriOf(name) });
      expect.soft(await heardSecond(), name).toBeLessThan(2);
      expect.soft(Math.abs((await seekAndHear(41)) - 41), name).toBeLessThanOrEqual(1);
    });
  }

  await test.step('the file with no header resumes where it was last heard', async () => {
    const stoppedAt = await heardSecond();
    await silently('player.stop');
    await app.call('player.play', { uri: uriOf('sans en-tête') });
    expect(Math.abs((await heardSecond()) - stoppedAt)).toBeLessThan(2);
  });

  for (const name of ['collé', 'mêlé']) {
    await test.step(`${name} resumes in its second part`, async () => {
      await app.call('player.play', { uri: uriOf(name) });
      await speaker.waitForSound(2000);
      await app.call('player.seek', { positionMs: 11 * SECOND });
      await speaker.waitForSound(2200);
      await silently('player.stop');
      await app.call('player.play', { uri: uriOf(name) });
      expect(await speaker.frequency()).toBe(2200);
    });
  }

  await test.step('a chapter is skipped to, ends into the next, and is resumed', async () => {
    await app.call('player.play', { uri: uriOf('Un'), from: folder!.uri });
    await speaker.waitForSound(300);
    await app.call('player.next');
    await speaker.waitForSound(300 + 20 * 20);
    expect(Math.abs((await seekAndHear(19)) - 39)).toBeLessThanOrEqual(1);
    await expect.poll(async () => (await app.call('player.state')).item?.title).toBe('Trois');
    const stoppedAt = await seekAndHear(10);
    await silently('player.stop');
    await app.call('player.play', { uri: uriOf('Trois') });
    expect(Math.abs((await heardSecond()) - stoppedAt)).toBeLessThan(2);
    expect(Math.abs(stoppedAt - 50)).toBeLessThanOrEqual(1);
  });
});
