// Runs the preview command on real chart files, and compares with results that were worked out separately.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fold } from '#shared/text.ts';
import { realFilesOrExit } from './charts/realFiles.ts';

const expectation = z.object({
  files: z.array(z.string()),
  year: z.int(),
  top: z.array(z.string()).default([]),
  artist: z.string().optional(),
  style: z.string().optional(),
  refused: z.boolean().default(false),
});
const preview = z.array(z.object({ title: z.string(), artist: z.string(), styles: z.array(z.string()) }));
const folder = realFilesOrExit();

/** Layouts of further public files, which are easy to misread. */
const LAYOUTS = [
  { file: '1-remix-takes-the-place-2018.csv', year: 2018, top: ['Le Phare'] },
  { file: '2-number-ones.csv', year: 1985, top: ['Zéphyr', 'Le Phare', 'Marée', 'Amande'] },
  { file: '3-top-albums.csv', year: 1994, refused: true },
  { file: '4-start-and-end-dates.json', year: 2019, top: ['Le Phare', 'Amande'] },
  { file: '5-artist-column-with-suffix.csv', year: 1998, top: ['Le Phare', 'Amande'] },
  { file: '6-top-genre-column.csv', year: 2015, style: 'Rock' },
  { file: '7-one-row-a-song-with-last-week.csv', year: 1998, top: ['Le Phare', 'Zéphyr', 'Amande', 'Marée'] },
];

function faultIn({ files, year, top, artist, style, refused }: z.infer<typeof expectation>): string | null {
  const command = [join(import.meta.dirname, 'charts-preview.ts'), '--year', String(year)];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...command, ...files.map((file) => join(folder, file))],
    {
      encoding: 'utf8',
    },
  );
  if (refused) return status === 1 && stderr.trim() ? null : 'it was not refused with a cause';
  if (status !== 0) return stderr.trim();
  const songs = preview.parse(JSON.parse(stdout));
  const first = songs.slice(0, top.length).map(({ title }) => title);
  if (first.map(fold).join() !== top.map(fold).join()) return `it starts with ${JSON.stringify(first)}`;
  if (artist && !songs.some((song) => song.artist === artist)) return `${artist} is missing`;
  if (style && !songs[0]?.styles.includes(style)) return `its first song is not ${style}`;
  return null;
}

const expectations = z
  .array(expectation)
  .parse([
    ...JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')),
    ...LAYOUTS.map(({ file, ...expected }) => ({ ...expected, files: [`misread/${file}`] })),
  ]);

for (const expected of expectations) {
  const fault = faultIn(expected);
  console.log(
    `${fault ? 'FAIL' : 'ok  '} ${expected.year} ${expected.files.join(' + ')}${fault ? `: ${fault}` : ''}`,
  );
  if (fault) process.exitCode = 1;
}
