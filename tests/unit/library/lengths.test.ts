import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { framedLength } from '#electron/library/formats/framedLength.ts';
import { findAudio } from '#electron/library/scan/audioSpan.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { risingTone, sine, writeSound } from '#tests/support/stories.ts';
import { householdWith } from './household.ts';

const VARIABLE = ['-q:a', '6'];
const NO_SUMMARY = ['-write_xing', '0'];
const made = new Map<string, Buffer>();

async function mp3(source: string, ...options: string[]): Promise<Buffer> {
  const key = [source, ...options].join();
  if (!made.has(key))
    made.set(key, readFileSync(await writeSound(join(scratchFolder(), 'a.mp3'), source, ...options)));
  return made.get(key)!;
}

const constant = (...options: string[]) => mp3(sine(400, 10, 44100), '-b:a', '128k', ...options);
const variable = (...options: string[]) => mp3(risingTone(10), ...VARIABLE, ...options);
const joined = async (...parts: (Buffer | Promise<Buffer>)[]) =>
  Buffer.concat(await Promise.all(parts.map(async (part) => part)));

/** A tag of 16 KB whose picture looks like frames. */
const tagLikeSound = async () =>
  joined(Buffer.from('ID3\x03\0\0\0\x01\0\0'), (await constant()).subarray(2000, 2000 + 2 ** 14));
const id3v1 = Buffer.from('TAG'.padEnd(128, '\xff'), 'latin1');

function lengthOf(bytes: Buffer) {
  let bytesRead = 0;
  const read = (position: number, length: number) => {
    const part = bytes.subarray(position, position + length);
    bytesRead += part.length;
    return part;
  };
  const length = framedLength(read, findAudio(read, bytes.length));
  return length && { ...length, isQuick: bytesRead < 10_000 };
}

test.for<[string, () => Promise<Buffer>, number, string, boolean]>([
  ['a constant bitrate', constant, 10, 'direct', true],
  ['a constant bitrate and no summary', () => joined(constant(...NO_SUMMARY), id3v1), 10, 'direct', true],
  ['a variable bitrate', variable, 10, 'rough', true],
  ['a variable bitrate and no summary', () => variable(...NO_SUMMARY), 10, 'rewrap', false],
  ['a large tag at its end', () => joined(constant(), Buffer.alloc(30_000, 'APETAGEX')), 10, 'direct', false],
  ['three parts', () => joined(constant(), constant(), constant()), 30, 'rewrap', false],
  [
    'tags between its parts',
    () => joined(constant(), id3v1, tagLikeSound(), constant()),
    20,
    'rewrap',
    false,
  ],
  [
    'a middle part at another bitrate',
    () => joined(constant(...NO_SUMMARY), constant(...NO_SUMMARY, '-b:a', '32k'), constant(...NO_SUMMARY)),
    30,
    'rewrap',
    false,
  ],
  ['parts at two sample rates', () => joined(constant(), variable()), 20, 'decode', false],
  [
    'a hole of two seconds',
    async () => Buffer.from(await constant(...NO_SUMMARY)).fill(0, 64_000, 96_000),
    8,
    'rewrap',
    false,
  ],
])('an MP3 file with %s has its true length', async ([, make, seconds, access, isQuick]) => {
  expect(lengthOf(await make())).toEqual({ seconds: expect.closeTo(seconds, 0.3), access, isQuick });
});

test('bytes that hold no frames have no length', () => {
  expect(
    lengthOf(Buffer.alloc(100_000, 'fffb90', 'hex').map((byte, n) => (n % 7 ? byte : 0)) as Buffer),
  ).toBeNull();
});

test('a recording whose header gives no length is measured', async () => {
  const { add, open, at } = await householdWith();
  await writeSound(at('Voix/1.flac'), sine(500, 3), '-seekable', '0');
  await writeSound(at('Voix/2.webm'), sine(600, 3, 48000), '-live', '1');
  await writeSound(at('Voix/3.aac'), sine(700, 3));
  await writeSound(at('Voix/4.m4a'), sine(800, 3), '-movflags', 'empty_moov', '-frag_duration', '1000000');
  await writeSound(at('Voix/5.wav'), sine(900, 3), '-seekable', '0');
  expect(readFileSync(at('Voix/1.flac')).readUInt32BE(22)).toBe(0);
  const items = await open((await add('Voix')).uri);
  expect(items.map(({ durationMs }) => Math.round(durationMs / 250))).toEqual([12, 12, 12, 12, 12]);
});

test('a long story of variable bitrate plays from a copy with exact places, and a song from its own file', async () => {
  const { app, add, open, at } = await householdWith();
  const opened = [];
  for (const [kind, hertz] of [
    ['stories', 400],
    ['music', 500],
  ] as const) {
    await writeSound(at(`${kind}/long.mp3`), sine(hertz, 200, 8000), ...VARIABLE, '-compression_level', '9');
    const [item] = await open((await add(kind, { kind })).uri);
    opened.push(await app.services.catalogue.openAudio(item!.uri, { signal: new AbortController().signal }));
  }
  expect(opened).toMatchObject([{ mime: 'audio/mp4' }, { mime: 'audio/mpeg', path: at('music/long.mp3') }]);
});
