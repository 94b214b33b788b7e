import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLE_RATE, synthesise } from '#electron/library/tunes/synthesiser.ts';
import { wavFile } from '#electron/library/wav.ts';
import { diceFor } from './dice.ts';

/** The names are invented. */
export interface Shelf {
  artist: string;
  albums: Record<string, string[]>;
}

export const SAMPLE_MUSIC: Shelf = {
  artist: 'Le Carillon vert',
  albums: {
    'Au fond du jardin': ['La valse des escargots', 'Trois gouttes de pluie', 'Le bal des coccinelles'],
    'En route pour la mer': ['Le petit train bleu', 'Château de sable', 'La mouette rieuse'],
  },
};

export const SAMPLE_STORIES: Shelf = {
  artist: 'Contes en musique',
  albums: {
    'Pistache le petit dragon': ['Surprise au potager', 'Le premier vol', 'Retour à la maison'],
    'Le voyage de la baleine': ['Le grand départ', 'Sous la banquise'],
  },
};

const CHORD_NOTES = { I: ['E', 'G', 'C'], IV: ['A', 'F', 'C'], V: ['D', 'G', 'B,'] } as const;
const PROGRESSION = ['I', 'IV', 'I', 'V', 'I', 'IV', 'V'] as const;
const RHYTHMS = [
  [2, 1, 1],
  [1, 1, 2],
  [2, 2],
  [1, 1, 1, 1],
];

/** A little tune of its own for each title, played by the app's music box: the demo ships no recording. */
export function compose(title: string): Buffer {
  const dice = diceFor(title);
  const bars = PROGRESSION.map((chord) => {
    const notes = dice.prefer(RHYTHMS).map((quavers) => `${dice.prefer(CHORD_NOTES[chord])}${quavers}`);
    return `[${chord}] ${notes.join(' ')}`;
  });
  const score = [...bars, '[I] C4'].join(' | ');
  const tune = {
    slug: title,
    title,
    emoji: '',
    genres: [],
    tempo: 130 + dice.below(70),
    key: dice.below(6),
    score,
  };
  return wavFile(synthesise({ ...tune, bar: 4 }), SAMPLE_RATE);
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const size = Buffer.alloc(4);
  size.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(name), size, body, Buffer.alloc(body.length % 2)]);
}

/** WAV's own tags, which are in Latin-1. */
function tagged(wav: Buffer, tags: Record<string, string>): Buffer {
  const fields = Object.entries(tags).map(([name, text]) => chunk(name, Buffer.from(`${text}\0`, 'latin1')));
  return chunk('RIFF', wav.subarray(8), chunk('LIST', Buffer.from('INFO'), ...fields));
}

export async function writeShelf(folder: string, { artist, albums }: Shelf): Promise<string> {
  for (const [album, titles] of Object.entries(albums)) {
    await mkdir(join(folder, album), { recursive: true });
    for (const [index, title] of titles.entries()) {
      const tags = { INAM: title, IART: artist, IPRD: album, ITRK: String(index + 1) };
      await writeFile(join(folder, album, `${title}.wav`), tagged(compose(title), tags));
    }
  }
  return folder;
}
