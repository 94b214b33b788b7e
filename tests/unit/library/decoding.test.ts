import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createCopies } from '#electron/library/decoding/copies.ts';
import { makeCopy } from '#electron/library/decoding/makeCopy.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { sine, writeSound } from '#tests/support/stories.ts';
import { householdWith } from './household.ts';

/** A tone that stops on one side and loud noise on the other: silence, prediction and escapes all occur. */
const RICH =
  "aevalsrc='0.5*sin(2*PI*440*t)*lt(t,0.4)|(2*random(0)-1)*between(t,0.2,0.3)+0.01*sin(9000*t)*lt(t,0.7)':d=1:s=44100";
const wanted = () => ({ signal: new AbortController().signal });

async function samplesIn(path: string): Promise<Int16Array> {
  const raw = join(scratchFolder(), 'sound.raw');
  await ffmpeg(['-i', path, '-vn', '-f', 's16le', raw]);
  return new Int16Array(Uint8Array.from(readFileSync(raw)).buffer);
}

test('what the window cannot decode plays from a copy that holds the samples ffmpeg finds', async () => {
  const { app, add, open, at } = await householdWith();
  const formats = {
    'cd.wma': [],
    'vieux.wma': ['-c:a', 'wmav1', '-ac', '1'],
    'cd.m4a': ['-c:a', 'alac', '-sample_fmt', 's16p'],
    'studio.m4a': ['-c:a', 'alac', '-sample_fmt', 's32p', '-movflags', 'faststart'],
    'brut.m4a': ['-c:a', 'alac', '-ac', '1', '-compression_level', '0'],
    'itunes.aif': ['-write_id3v2', '1'],
    'studio.AIFF': ['-c:a', 'pcm_s24be'],
    'dictée.aifc': ['-c:a', 'pcm_s16le'],
    'radio.mp2': [],
  };
  for (const [name, options] of Object.entries(formats))
    await writeSound(at(`Musique/${name}`), RICH, ...options, '-metadata', `title=${name}`);
  const items = await open((await add('Musique')).uri);
  expect(items.map(({ title }) => title).sort()).toEqual(Object.keys(formats).with(-1, 'radio').sort());

  for (const { uri, title, durationMs } of items) {
    const copy = (await app.services.catalogue.openAudio(uri, wanted()))!;
    const heard = new Int16Array(Uint8Array.from(readFileSync(copy.path).subarray(44)).buffer);
    const expected = await samplesIn(at(`Musique/${title === 'radio' ? 'radio.mp2' : title}`));
    const worst = expected.reduce((most, sample, n) => Math.max(most, Math.abs(sample - heard[n]!)), 0);
    expect({ title, mime: copy.mime, samples: heard.length }).toEqual({
      title,
      mime: 'audio/wav',
      samples: expected.length,
    });
    expect(worst, title).toBeLessThanOrEqual(title === 'radio' ? 8 : 1);
    expect(Math.abs(durationMs - 1000), title).toBeLessThan(80);
    copy.release();
  }
});

test.for([
  ['variable.mp3', ['-q:a', '6', '-write_xing', '0']],
  ['brut.aac', ['-aac_coder', 'fast', '-write_id3v2', '1']],
] as const)('%s sounds the same once rewrapped', async ([name, options]) => {
  const path = await writeSound(join(scratchFolder(), name), sine(440, 15), ...options);
  const target = `${path}.mp4`;
  await makeCopy({ path, access: 'rewrap', target }, wanted().signal, () => {});
  const [original, copy] = [await samplesIn(path), await samplesIn(target)];
  expect(original.length).toBeGreaterThan(15 * 22050);
  expect(Buffer.from(copy.buffer).equals(Buffer.from(original.buffer))).toBe(true);
});

test('the sound of a video plays, and all else that may hold sound is listed with its reason', async () => {
  const { app, add, open, at } = await householdWith();
  const picture = 'color=s=16x16:d=1:r=2';
  const withSound = ['-f', 'lavfi', '-i', sine(500, 1, 48000)];
  await writeSound(at('Vrac/clip.mp4'), picture, ...withSound);
  await writeSound(at('Vrac/concert.webm'), picture, ...withSound, '-c:v', 'libvpx');
  await writeSound(at('Vrac/muet.mp4'), picture);
  await writeSound(at('Vrac/dolby.mp4'), sine(500, 1, 48000), '-c:a', 'eac3');
  await writeSound(at('Vrac/autre.wma'), sine(500, 1), '-c:a', 'libmp3lame');
  await writeSound(at('Vrac/flux.aac'), sine(500, 1), '-f', 'mpegts', '-c:a', 'aac');
  await writeSound(at('Vrac/ima.aiff'), sine(500, 1), '-c:a', 'adpcm_ima_qt');
  for (const name of ['film.avi', 'Track01.cda', 'faux.wma', 'notes.txt'])
    writeFileSync(at(`Vrac/${name}`), 'rien');
  for (const name of ['coupé.wma', 'coupé.aiff', 'coupé.webm']) {
    const path = await writeSound(at(`Vrac/${name}`), sine(500, 2, 48000));
    truncateSync(path, Math.floor(statSync(path).size / 2));
  }
  // The list of codecs becomes the notice of an encrypted file.
  const bought = readFileSync(await writeSound(at('Vrac/acheté.wma'), sine(600, 1)));
  bought.write('fbb3112223bdd211b4b700a0c955fc6e', bought.indexOf('4052d1861d31d011', 0, 'hex'), 'hex');
  writeFileSync(at('Vrac/acheté.wma'), bought);

  const items = await open((await add('Vrac')).uri);
  expect(items.map(({ title, durationMs }) => [title, Math.round(durationMs / 200)])).toEqual([
    ['clip', 5],
    ['concert', 5],
  ]);
  const bad = await app.call('library.badFiles');
  expect(Object.fromEntries(bad.map(({ path, reason }) => [path.slice('Vrac/'.length), reason]))).toEqual({
    'muet.mp4': 'noSound',
    'dolby.mp4': 'unsupported',
    'autre.wma': 'unsupported',
    'flux.aac': 'notAudio',
    'ima.aiff': 'unsupported',
    'film.avi': 'unsupported',
    'Track01.cda': 'unsupported',
    'faux.wma': 'notAudio',
    'coupé.wma': 'truncated',
    'coupé.aiff': 'truncated',
    'coupé.webm': 'truncated',
    'acheté.wma': 'protected',
  });
});

/** Room for two copies. */
async function smallCache() {
  const folder = join(scratchFolder(), 'copies');
  const path = await writeSound(join(scratchFolder(), 'son.aiff'), sine(440, 1, 8000));
  const copies = createCopies(folder, console, 40_000);
  onTestFinished(copies.close);
  const open = (stamp: string, request = wanted()) => copies.open({ path, stamp, access: 'decode' }, request);
  return { folder, path, copies, open };
}

test('the cache drops the copy played longest ago, and never one that is playing', async () => {
  const { folder, open } = await smallCache();
  const playing = await open('a');
  const [old, recent] = [await open('b'), await open('c')];
  expect(readdirSync(folder)).toHaveLength(3);
  old.release();
  await expect
    .poll(() => [playing, old, recent].map(({ path }) => existsSync(path)))
    .toEqual([true, false, true]);

  playing.release();
  recent.release();
  (await open('a')).release();
  const latest = await open('d');
  expect([playing, recent, latest].map(({ path }) => existsSync(path))).toEqual([true, false, true]);
});

test('a copy that was killed, given up or failed leaves nothing, and spoils no other', async () => {
  const { folder, path, copies, open } = await smallCache();
  mkdirSync(folder);
  writeFileSync(join(folder, 'killed.part'), 'RIFF');
  const skipping = new AbortController();
  const skipped = [open('a', skipping), open('b', skipping)].map((copy) =>
    expect(copy).rejects.toThrow('skipped'),
  );
  const shared = open('a');
  skipping.abort(new Error('skipped'));
  await Promise.all(skipped);
  expect(statSync((await shared).path).size).toBe(44 + 16_000);

  writeFileSync(path, 'FORM');
  await expect(open('c')).rejects.toThrow('no sound');
  await copies.close();
  await expect.poll(() => readdirSync(folder)).toHaveLength(1);
});
