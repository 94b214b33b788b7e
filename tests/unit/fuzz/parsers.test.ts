import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeOpml } from '#electron/podcasts/feed/opml.ts';
import { atomOf, rssOf } from '#tests/podcasts/feeds.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { sine, writeBook, writeSound } from '#tests/support/stories.ts';
import { workbookOf } from '../charts/importer.ts';
import type { Parser } from './parsers.ts';

const RUNS = Number(process.env.RITOURNELLE_FUZZ_RUNS ?? 200);
const HANG_MS = 60_000;
const timeout = { timeout: 2 * HANG_MS + RUNS * 100 };

/** In a process of its own, which the memory's cap or a hang ends. */
async function expectToWithstand(parser: Parser, samples: string) {
  const script = join(process.env.TEST_BUNDLES!, 'fuzzer.cjs');
  const fuzzer = spawn(process.execPath, ['--max-old-space-size=256', script, parser, samples, `${RUNS}`]);
  const lines: string[] = [];
  const watchdog = setTimeout(() => fuzzer.kill('SIGKILL'), HANG_MS);
  createInterface(fuzzer.stdout).on('line', (line) => {
    lines.push(line);
    watchdog.refresh();
  });
  const [complaints, [code]] = await Promise.all([text(fuzzer.stderr), once(fuzzer, 'close')]);
  clearTimeout(watchdog);
  expect(code, `It ended at ${lines.at(-1)}\n${complaints}`).toBe(0);
  // Or the damage would be too heavy to reach far into the parser.
  expect(lines.filter((line) => line === 'read').length).toBeGreaterThan(RUNS / 10);
}

function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('damaged audio files are read and decoded, or given a reason', timeout, async () => {
  const folder = scratchFolder();
  const tags = { seconds: 0.5, title: 'Œuvre', artist: 'Zoé', album: 'Rondes', track: 1, cover: 'red' };
  for (const extension of ['mp3', 'flac', 'm4a', 'ogg', 'opus', 'wav'])
    await writeAudioFile(join(folder, `tagged.${extension}`), tags);
  const formats = {
    'a.wma': [],
    'a.aiff': ['-metadata', 'title=Été'],
    'a.aac': [],
    'a.mp2': [],
    'a.webm': [],
    'alac.m4a': ['-c:a', 'alac'],
    'headless.mp3': ['-q:a', '5', '-write_xing', '0'],
  };
  for (const [name, options] of Object.entries(formats))
    await writeSound(join(folder, name), sine(440, 0.3, 48_000), ...options);
  for (const name of ['book.m4b', 'book.mp3']) {
    const book = await writeBook(join(scratchFolder(), name), {
      source: sine(440, 4, 8000),
      chapters: [
        ['Un', 0, 2],
        ['Deux', 2, 4],
      ],
    });
    copyFileSync(book, join(folder, name));
  }
  await expectToWithstand('audio', folder);
});

test('damaged chart files are imported, or refused with a cause', timeout, async () => {
  const songs = ['Voyage, voyage', 'Joe le taxi', 'L’Aventurier'].map((title, index) => ({
    date: '1987-05-16',
    rank: index + 1,
    title,
    artist: `Artiste ${index}`,
  }));
  const rows = [Object.keys(songs[0]!), ...songs.map((song) => Object.values(song))];
  const csv = rows.map((cells) => cells.map((cell) => `"${cell}"`).join()).join('\n');
  const files = {
    'hot-100.csv': csv,
    'top-50-1987.tsv': rows.map((cells) => cells.slice(1).join('\t')).join('\r\n'),
    'hot-100.json': JSON.stringify(songs),
    'hot-100.zip': zipSync({ 'hot-100.csv': Buffer.from(csv) }, { level: 0, mtime: '2020-01-01' }),
    'hot-100.xlsx': workbookOf({ Classement: rows }),
  };
  await expectToWithstand('charts', folderOf(files));
});

test('damaged feeds, OPML files and playlist files are read, or refused with a cause', timeout, async () => {
  const show = { title: 'Les Lucioles', episodes: ['Épisode 1/2 : la nuit', 'Épisode 2/2'], next: '/2' };
  const files = {
    'feed.rss': rssOf(show),
    'feed.atom': atomOf(show),
    'shows.opml': writeOpml([{ title: 'Les Lucioles', url: 'https://editeur.example/flux?a=1&b=2' }]),
    'car.m3u':
      '#EXTM3U\n#PLAYLIST:Voiture\n#EXTINF:12,Zoé - Ronde\n..\\Rondes\\01.mp3\nfile:///C:/a%20b.mp3\n',
  };
  await expectToWithstand('lists', folderOf(files));
});

test('no name takes long to read', timeout, async () => {
  const names = [
    '01 - Zoé feat. Tic/Tac - Le Loup (Version explicite) [Remix 2020]',
    'Les Pirates, tome 2 : CD 1 (Disc 01) – épisode 3/4',
    'Lâ€™Ã©cole des 3 petits cœurs & cie',
  ];
  await expectToWithstand('names', folderOf(Object.fromEntries(names.entries())));
});
