import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFile } from 'music-metadata';
import { expect, test } from 'vitest';
import { readScore } from '#electron/library/tunes/notation.ts';
import { createRecordings } from '#electron/library/tunes/recordings.ts';
import { SCORES } from '#electron/library/tunes/scores.ts';
import { SAMPLE_RATE, synthesise } from '#electron/library/tunes/synthesiser.ts';
import { TUNES_URI } from '#shared/music.ts';
import { signInChild } from '#tests/support/people.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { householdWith, titles } from './household.ts';

/** How each song starts, as it is sung in do major. */
const OPENINGS: Record<string, string> = {
  'au-clair-de-la-lune': 'do do do ré mi ré do mi ré ré do',
  'frere-jacques': 'do ré mi do do ré mi do mi fa sol',
  'ah-vous-dirai-je-maman': 'do do sol sol la la sol fa fa mi mi',
  'sur-le-pont-d-avignon': 'do do do ré ré ré mi fa sol do si',
  'a-la-claire-fontaine': 'do do mi mi ré mi ré do do mi mi',
  alouette: 'do ré mi mi ré do ré mi do sol',
  'il-etait-une-bergere': 'sol do ré mi ré do do sol la la sol',
  'dodo-l-enfant-do': 'mi do mi mi do ré mi fa mi ré sol',
  'j-ai-du-bon-tabac': 'do ré mi do ré ré mi fa fa mi mi',
  'ah-les-crocodiles': 'do do mi sol fa mi ré mi fa mi ré',
  'le-bon-roi-dagobert': 'mi mi ré ré do do ré mi fa mi ré',
  malbrough: 'sol mi mi mi ré fa mi fa mi ré ré',
  'ainsi-font-font-font': 'mi do mi sol sol la sol fa mi ré do',
};
const SOLFEGE = 'do do♯ ré ré♯ mi fa fa♯ sol sol♯ la la♯ si'.split(' ');
const WINDOW = 0.11 * SAMPLE_RATE;

/** The strength of one pitch in a short stretch of sound. */
function strength(samples: Int16Array, from: number, midi: number): number {
  const turn = (2 * Math.PI * 440 * 2 ** ((midi - 69) / 12)) / SAMPLE_RATE;
  let [real, imaginary] = [0, 0];
  for (let index = 0; index < WINDOW; index += 1) {
    const sample = (samples[from + index] ?? 0) * Math.sin((Math.PI * index) / WINDOW);
    real += sample * Math.cos(turn * index);
    imaginary += sample * Math.sin(turn * index);
  }
  return Math.hypot(real, imaginary);
}

/** The pitch that gains most at this moment, since earlier notes are still ringing. */
function noteStruckAt(samples: Int16Array, seconds: number): number {
  const from = Math.round(seconds * SAMPLE_RATE);
  const pitches = Array.from({ length: 26 }, (_, step) => 62 + step);
  const gains = pitches.map(
    (midi) => strength(samples, from, midi) - 0.5 * strength(samples, from - WINDOW, midi),
  );
  return pitches[gains.indexOf(Math.max(...gains))]!;
}

test.each(SCORES)('$title has whole bars, the right opening, and 45 s of unclipped sound', (tune) => {
  const { notes, barLines, length } = readScore(tune.score);
  expect(barLines.slice(1).map((at, index) => at - barLines[index]!)).toEqual(
    barLines.slice(1).map(() => tune.bar),
  );
  expect(length % tune.bar).toBe(0);

  const samples = synthesise(tune);
  const opening = OPENINGS[tune.slug]!.split(' ');
  const heard = notes.slice(0, opening.length).map(({ at }) => noteStruckAt(samples, (at * 60) / tune.tempo));
  expect(heard.map((midi) => SOLFEGE[(midi - tune.key) % 12])).toEqual(opening);

  const peaks = Array.from(
    { length: Math.floor(samples.length / SAMPLE_RATE) },
    (_, second) =>
      Math.max(...samples.subarray(second * SAMPLE_RATE, (second + 1) * SAMPLE_RATE).map(Math.abs)) / 0x7fff,
  );
  expect(Math.min(...peaks.slice(0, 45))).toBeGreaterThan(0.1);
  expect(peaks.length).toBeGreaterThanOrEqual(45);
  expect(Math.max(...peaks)).toBeLessThan(0.8);
  expect(samples.at(-1)).toBe(0);
});

test('a new child finds the tunes, each with its own cover and a file of the stated length', async () => {
  const { app, lea, open } = await householdWith();
  await signInChild(app.call, lea);
  const tunes = await open(TUNES_URI);
  expect(tunes.length).toBeGreaterThanOrEqual(12);
  const found = async (text: string) => titles((await app.call('music.search', { text })).entries);
  expect(await found('FRERE jac')).toEqual(['Frère Jacques']);
  expect(await found('berceuses')).toContain('Au clair de la lune');

  const { catalogue } = app.services;
  const covers = await Promise.all(
    tunes.map(({ cover }) => catalogue.cover('tune', cover!.split('/').at(-1)!)),
  );
  expect(new Set(covers.map((cover) => Buffer.from(cover!.bytes).toString())).size).toBe(tunes.length);
  expect(await catalogue.cover('tune', 'constructor')).toBeNull();

  const { path } = (await catalogue.openAudio(tunes[0]!.uri, { signal: new AbortController().signal }))!;
  rmSync(path);
  await catalogue.openAudio(tunes[0]!.uri, { signal: new AbortController().signal });
  expect((await parseFile(path)).format.duration).toBeCloseTo(tunes[0]!.durationMs / 1000, 2);
});

test('preparing records every tune, and clears away what an older version left', async () => {
  const folder = join(scratchFolder(), 'tunes');
  mkdirSync(folder);
  writeFileSync(join(folder, 'frere-jacques-0.wav'), '');
  const recordings = createRecordings(folder);
  await recordings.prepare();
  const prepared = readdirSync(folder).map((name) => join(folder, name));
  expect(prepared.sort()).toEqual((await Promise.all(SCORES.map(recordings.fileOf))).sort());
});
