import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ffmpeg } from './ffmpeg.ts';

/** Writes what an ffmpeg source makes, with these options, making the folders on the way. */
export async function writeSound(path: string, source: string, ...options: string[]): Promise<string> {
  mkdirSync(dirname(path), { recursive: true });
  await ffmpeg(['-y', '-f', 'lavfi', '-i', source, ...options, path]);
  return path;
}

export const sine = (hertz: number, seconds: number, rate = 22050): string =>
  `sine=f=${hertz}:d=${seconds}:r=${rate},volume=3`;

/** The pitch tells the place: 300 Hz, and 20 Hz more every `step` seconds. Bursts of hiss make a bitrate vary. */
export const risingTone = (seconds: number, step = 1): string =>
  `aevalsrc='0.3*sin(2*PI*(300+20*floor(t/${step}))*t)+0.1*lt(t,${seconds / 3})*(random(0)-0.5)':d=${seconds}:s=16000`;

interface Book {
  source: string;
  /** Each chapter's title, start and end, in seconds. */
  chapters: [string, number, number][];
  tags?: Record<string, string>;
  options?: string[];
}

/** One file with chapters inside, in the format that its extension names. */
export function writeBook(
  path: string,
  { source, chapters, tags = {}, options = [] }: Book,
): Promise<string> {
  const lines = [
    ';FFMETADATA1',
    ...Object.entries(tags).map(([name, value]) => `${name}=${value}`),
    ...chapters.flatMap(([title, start, end]) => [
      `[CHAPTER]\nTIMEBASE=1/1000\nSTART=${start * 1000}\nEND=${end * 1000}`,
      ...(title ? [`title=${title}`] : []),
    ]),
  ];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.txt`, lines.join('\n'));
  return writeSound(
    path,
    source,
    '-i',
    `${path}.txt`,
    '-map_metadata',
    '1',
    '-map_chapters',
    '1',
    ...options,
  );
}
