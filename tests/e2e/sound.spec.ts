import { execFileSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isItem, TUNES_URI } from '#shared/music.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import { signInParent } from '#tests/support/people.ts';
import { comeBackAfter } from './support/clock.ts';
import { expect, test } from './support/index.ts';

const decibels = (ratio: number): number => 20 * Math.log10(ratio);
const tone = (hertz: number, peak: number | string): string => `${peak}*sin(2*PI*${hertz}*t)`;
/** What the common loudness comes to at full volume, for a tone near 1 kHz. */
const EVEN_LEVEL = 0.115;

interface Sound {
  wave: string;
  seconds?: number;
  chapters?: string[];
  tags?: Record<string, string | number>;
}

const SOUNDS: Record<string, Sound> = {
  'Divers/doux.m4a': { wave: tone(900, 0.03) },
  'Divers/puissant.mp3': { wave: tone(1100, 0.6) },
  'Divers/murmure.opus': { wave: tone(800, 0.008) },
  'Divers/criard.ogg': { wave: tone(1000, 0.7) },
  'Divers/claquant.wav': { wave: `${tone(700, 0.02)}+if(lt(mod(t,0.5),0.00005),0.9,0)` },
  // Its tag asks for 10 dB less than a measure would.
  'Divers/étiqueté.flac': { wave: tone(1200, 0.5), tags: { REPLAYGAIN_TRACK_GAIN: '-22.5 dB' } },
  'Suite/1.flac': {
    wave: tone(900, 0.05),
    tags: { album: 'Suite', artist: 'Trio', title: 'lento', track: 1 },
  },
  'Suite/2.flac': {
    wave: tone(1100, 0.2),
    tags: { album: 'Suite', artist: 'Trio', title: 'forte', track: 2 },
  },
  'Livre/livre.m4b': {
    wave: tone(600, 0.2),
    seconds: 4.5,
    chapters: [0, 1500, 3000].map(
      (ms) => `[CHAPTER]\nTIMEBASE=1/1000\nSTART=${ms}\nEND=${ms + 1500}\ntitle=chapitre ${ms}`,
    ),
  },
  ...Object.fromEntries(
    ['flac', 'flac', 'mp3', 'mp3', 'opus', 'm4a', 'wav'].map((extension, at) => [
      `Concert/${at + 1} concert.${extension}`,
      { wave: tone(500 + 100 * at, 0.2), seconds: 1.5 },
    ]),
  ),
};

test('files play at one loudness, an album keeps its dynamics, and tracks follow with no gap @long', async ({
  app,
  demo,
  scratch,
  speaker,
}) => {
  const folder = join(scratch, 'Sons');
  for (const [name, { wave, seconds = 20, tags = {}, chapters = [] }] of Object.entries(SOUNDS)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    const metadata = Object.entries(tags).flatMap(([tag, value]) => ['-metadata', `${tag}=${value}`]);
    const marks = join(scratch, 'chapters.txt');
    await writeFile(marks, [';FFMETADATA1', ...chapters].join('\n'));
    await ffmpeg([
      '-f',
      'lavfi',
      '-i',
      `aevalsrc='${wave}':s=44100:d=${seconds}`,
      '-i',
      marks,
      ...metadata,
      join(folder, name),
    ]);
  }
  const page = await app.launch();
  await signInParent(app.call, demo.parent);
  await app.answerNextDialog(folder);
  const added = await app.call('library.addFolder', { kind: 'music', audience: 'children' });
  await expect.poll(async () => (await app.call('library.overview')).scan).toBeNull();
  const items = (await app.call('music.open', { uri: added!.uri })).entries.filter(isItem);
  const named = (title: string) => items.filter((item) => item.title.includes(title)).map(({ uri }) => uri);
  const offLevel = async (wanted = EVEN_LEVEL) => Math.abs(decibels((await speaker.level()) / wanted));
  await app.call('player.setVolume', { volume: 1 });

  await test.step('measured in any format, and low until then', async () => {
    for (const [title, hertz] of Object.entries({ puissant: 1100, doux: 900, murmure: 800, criard: 1000 })) {
      speaker.mark();
      await app.call('player.play', { uri: named(title)[0] });
      await speaker.waitForSound(hertz);
      await expect.poll(offLevel, title).toBeLessThan(1.2);
      expect(decibels(Math.max(...speaker.levels(hertz)) / EVEN_LEVEL), title).toBeLessThan(1.5);
    }
  });

  await test.step('a tag is believed, and a raised file does not clip', async () => {
    await app.call('player.play', { uri: named('étiqueté')[0] });
    await speaker.waitForSound(1200);
    await expect.poll(() => offLevel(EVEN_LEVEL / 3.4)).toBeLessThan(1.2);
    speaker.mark();
    await app.call('player.play', { uri: named('claquant')[0] });
    await expect.poll(() => Math.max(...speaker.levels(700))).toBeGreaterThan(EVEN_LEVEL / 2);
    await expect.poll(() => speaker.heardMs()).toBeGreaterThan(1500);
    expect(speaker.peak()).toBeLessThan(0.98);
  });

  await test.step('an album', async () => {
    await app.call('player.play', { list: [...named('lento'), ...named('forte')] });
    await app.call('player.next');
    await speaker.waitForSound(1100);
    await expect.poll(offLevel).toBeLessThan(1.2);
    await app.call('player.jump', { uri: named('lento')[0]! });
    await speaker.waitForSound(900);
    expect(await offLevel(EVEN_LEVEL / 4)).toBeLessThan(1.2);
  });

  await test.step('no gap', async () => {
    await app.call('player.stop');
    await speaker.waitForSilence(200);
    await app.call('player.play', { list: named('concert') });
    await speaker.waitForSound(500);
    speaker.mark();
    await speaker.waitForSound(1100);
    await speaker.waitForSilence();
    expect(speaker.tones()).toEqual([500, 600, 700, 800, 900, 1000, 1100]);
    expect(speaker.gaps().filter(({ ms }) => ms > 20)).toEqual([]);
    for (const hertz of speaker.tones().slice(1))
      expect(speaker.heardMs(hertz), `${hertz} Hz`).toBeGreaterThan(1350);
  });

  await test.step('nor from one chapter into the next, and the last one queued stops at its end', async () => {
    await app.call('player.play', { list: named('chapitre').slice(0, 2) });
    await speaker.waitForSound(600);
    speaker.mark();
    await speaker.waitForSilence();
    expect(speaker.gaps().filter(({ ms }) => ms > 20)).toEqual([]);
    expect(speaker.heardMs(600)).toBeGreaterThan(2300);
    expect(speaker.heardMs(600)).toBeLessThan(3200);
  });

  await test.step('a built-in tune', async () => {
    await app.call('player.play', { from: TUNES_URI });
    await speaker.waitForSound();
    await expect.poll(offLevel).toBeLessThan(3);
  });

  await test.step('headphones that go away pause it', async () => {
    const pactl = (...args: string[]) => execFileSync('pactl', args, { encoding: 'utf8' }).trim();
    const status = async () => (await app.call('player.state')).status;
    await app.call('player.pause');
    const headphones = pactl('load-module', 'module-null-sink', 'sink_name=casque');
    try {
      pactl('set-default-sink', 'casque');
      await app.call('player.play', { uri: named('criard')[0] });
      await expect.poll(async () => (await app.call('player.state')).positionMs).toBeGreaterThan(1500);
      const seen = await page.evaluate(async () => ({
        named: (await navigator.mediaDevices.enumerateDevices()).some(({ label }) => label !== ''),
        microphone: await navigator.mediaDevices.getUserMedia({ audio: true }).then(
          () => true,
          () => false,
        ),
      }));
      expect(seen).toEqual({ named: true, microphone: false });
      expect(await status()).toBe('playing');
    } finally {
      pactl('unload-module', headphones);
    }
    await expect.poll(status).toBe('paused');
    await speaker.waitForSilence(200);
  });

  await test.step('the sleep timer fades', async () => {
    await app.call('player.seek', { positionMs: 0 });
    await app.call('player.setSleepTimer', { after: 1 });
    await comeBackAfter(app, 53_000);
    speaker.mark();
    await app.call('player.resume');
    await speaker.waitForSound(1000);
    await speaker.waitForSilence();
    const levels = speaker.levels(1000).map((level) => level / EVEN_LEVEL);
    const fading = levels.filter((level) => level > 0.02 && level < 0.8);
    expect(fading.length / levels.length).toBeGreaterThan(0.3);
    expect(levels.at(-1)).toBeLessThan(0.05);
  });
});
