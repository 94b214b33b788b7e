import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stableHash } from '#shared/text.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import type { Backstage } from '../demo/backstage.ts';

const TRACKS_AN_ALBUM = 12;
const ALBUMS_AN_ARTIST = 4;

const SMALL_WORDS = 'le la les un une de du des mon ma au et'.split(' ');
const SYLLABLES =
  'ba bé cha cœur da do fa fé ga jo la lé li lu ma mé mi mon na né pa pi ra ré ri sa so ta té tour va zi'.split(
    ' ',
  );

/** The same seed gives the same name: made-up words between French small ones, which match thousands of titles. */
export function madeUpName(seed: string, words: number): string {
  const pick = (list: string[], salt: string): string =>
    list[(stableHash(`${salt} ${seed}`) >>> 8) % list.length]!;
  return Array.from({ length: words }, (_, place) =>
    place % 2 === words % 2
      ? pick(SMALL_WORDS, `${place}`)
      : ['a', 'b', 'c'].map((salt) => pick(SYLLABLES, salt + place)).join(''),
  ).join(' ');
}

function id3(texts: Record<string, string>, cover?: Buffer): Buffer {
  const sized = (bytes: Buffer): Buffer =>
    Buffer.from([21, 14, 7, 0].map((shift) => (bytes.length >> shift) & 0x7f));
  const frame = (name: string, bytes: Buffer): Buffer[] => [
    Buffer.from(name),
    sized(bytes),
    Buffer.alloc(2),
    bytes,
  ];
  const body = Buffer.concat([
    ...Object.entries(texts).flatMap(([name, text]) => frame(name, Buffer.from(`\x03${text}`))),
    ...(cover ? frame('APIC', Buffer.concat([Buffer.from('\0image/jpeg\0\x03\0'), cover])) : []),
  ]);
  return Buffer.concat([Buffer.from('ID3\x04\0\0'), sized(body), body]);
}

/** A JPEG picture of 500 pixels a side, and about 40 KB. */
async function drawCover(folder: string): Promise<Buffer> {
  const path = join(folder, 'model.jpg');
  await ffmpeg(['-f', 'lavfi', '-i', 'mandelbrot=size=500x500', '-frames:v', '1', '-q:v', '2', path]);
  const bytes = readFileSync(path);
  rmSync(path);
  return bytes;
}

/** Writes tagged MP3 files with 4 KB of sound, in a directory an artist and an album, and answers their paths. */
export async function writeLargeLibrary(
  folder: string,
  files: number,
  { covers = false } = {},
): Promise<string[]> {
  const model = await writeAudioFile(join(folder, 'model.mp3'), { seconds: 0.5 });
  const tagged = readFileSync(model);
  const sound = tagged.subarray(tagged.indexOf(0xff));
  rmSync(model);
  const cover = covers ? await drawCover(folder) : undefined;
  return Array.from({ length: files }, (_, file) => {
    const album = Math.floor(file / TRACKS_AN_ALBUM);
    const tags = {
      TIT2: madeUpName(`title ${file}`, 2 + (file % 3)),
      TPE1: madeUpName(`artist ${Math.floor(album / ALBUMS_AN_ARTIST)}`, 3),
      TALB: madeUpName(`album ${album}`, 2),
      TRCK: String(1 + (file % TRACKS_AN_ALBUM)),
      TCON: 'Chanson',
    };
    const directory = join(folder, tags.TPE1, tags.TALB);
    const path = join(directory, `${tags.TRCK} ${tags.TIT2}.mp3`);
    mkdirSync(directory, { recursive: true });
    // Bytes of its own at the end of the last frame, or two files with one title would be one item.
    sound.writeUInt32BE(file, sound.length - 4);
    cover?.writeUInt32BE(album, cover.length - 8);
    writeFileSync(path, Buffer.concat([id3(tags, cover), sound]));
    return path;
  });
}

/** Adds a children's music folder as the signed-in parent, and waits for its scan. Answers its URI. */
export async function addAndScan({ call, pick, services }: Backstage, folder: string): Promise<string> {
  pick(folder);
  const added = await call('library.addFolder', { kind: 'music', audience: 'children' });
  await services.library.scanned();
  return added!.uri;
}
