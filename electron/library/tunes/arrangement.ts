import { HOME_CHORD, readScore, type Verse } from './notation.ts';
import type { Tune } from './scores.ts';

export type Voice = 'musicBox' | 'piano';

/** One key pressed. Times are in seconds. */
export interface Stroke {
  voice: Voice;
  midi: number;
  at: number;
  held: number;
  force: number;
}

type Part = (Omit<Stroke, 'midi'> & { pitch: number })[];

const MIN_SECONDS = 48;
const RING_OUT_SECONDS = 3.5;
/** The last two bars slow down, as a music box does. */
const SLOWING = 0.2;
/** MIDI numbers of the C that each hand plays from. */
const MELODY_C = 72;
const CHORD_C = 60;

/** Which note of the chord each quaver of a bar takes. */
const BROKEN_CHORD = { 4: [0, 2, 1, 2], 6: [0, 1, 2, 0, 1, 2] } as const;

function versesOf(tune: Tune, verse: Verse): number {
  return Math.max(2, Math.ceil((MIN_SECONDS * tune.tempo) / 60 / verse.length));
}

/** Turns a count of quavers from the start of the piece into seconds. */
function timing(tune: Tune, quavers: number): (at: number) => number {
  const slowSpan = 2 * tune.bar;
  return (at) => {
    const slowed = Math.max(0, at - (quavers - slowSpan));
    return ((at + (SLOWING * slowed ** 2) / slowSpan) * 60) / tune.tempo;
  };
}

/** The music box sings every verse; from the third, the piano joins it on every other one, an octave below. */
function melody(verse: Verse, round: number): Part {
  return verse.notes.flatMap(({ at, length, pitch }): Part => {
    const force = length < 1 ? 0.8 : 1;
    const sung = { voice: 'musicBox', pitch: MELODY_C + pitch, at, held: length + 1, force } as const;
    const doubled = round > 0 && round % 2 === 0;
    return doubled
      ? [sung, { voice: 'piano', pitch: sung.pitch - 12, at, held: length, force: 0.3 }]
      : [sung];
  });
}

/** A bass note on each bar and each new chord, under a broken chord that fills out after the first verse. */
function accompaniment(tune: Tune, verse: Verse, round: number, until: number): Part {
  const upbeat = (verse.barLines[0] ?? 0) % tune.bar;
  const part: Part = [];
  for (let at = upbeat; at < until; at += 1) {
    const step = (at - upbeat) % tune.bar;
    const change = verse.chords.findLast((candidate) => candidate.at <= at);
    const chord = change?.chord ?? HOME_CHORD;
    const halfBar = tune.bar / 2;
    if (step === 0 || change?.at === at) {
      const next = verse.chords.find((candidate) => candidate.at > at)?.at ?? Infinity;
      const held = Math.min(tune.bar - step, next - at);
      part.push({ voice: 'piano', pitch: CHORD_C - 12 + chord[0], at, held, force: 0.36 });
    }
    if (round > 0 || step % halfBar === 0) {
      const pitch = CHORD_C + chord[BROKEN_CHORD[tune.bar][step] ?? 0];
      part.push({ voice: 'piano', pitch, at, held: halfBar - (step % halfBar), force: 0.17 });
    }
  }
  return part;
}

export function secondsOf(tune: Tune): number {
  const verse = readScore(tune.score);
  const quavers = versesOf(tune, verse) * verse.length;
  return timing(tune, quavers)(quavers - (verse.notes.at(-1)?.length ?? 0)) + RING_OUT_SECONDS;
}

/** Every stroke of the piece: several verses, then a rolled chord under the last note. */
export function arrange(tune: Tune): Stroke[] {
  const verse = readScore(tune.score);
  const verses = versesOf(tune, verse);
  const seconds = timing(tune, verses * verse.length);
  const lastNoteAt = verse.notes.at(-1)?.at ?? 0;
  const end = seconds((verses - 1) * verse.length + lastNoteAt);
  const strokes: Stroke[] = [];
  for (let round = 0; round < verses; round += 1) {
    const until = round === verses - 1 ? lastNoteAt : verse.length;
    for (const { pitch, ...stroke } of [
      ...melody(verse, round),
      ...accompaniment(tune, verse, round, until),
    ]) {
      const quaver = round * verse.length + stroke.at;
      const at = seconds(quaver);
      const held = at < end ? seconds(quaver + stroke.held) - at : RING_OUT_SECONDS;
      strokes.push({ ...stroke, midi: pitch + tune.key, at, held });
    }
  }
  for (const [index, pitch] of [-12, ...HOME_CHORD].entries()) {
    const midi = CHORD_C + pitch + tune.key;
    strokes.push({ voice: 'piano', midi, at: end + index * 0.07, held: RING_OUT_SECONDS, force: 0.24 });
  }
  return strokes;
}
