import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { CACHE } from '../../scripts/setup/folders.js';
import { ffmpeg } from './ffmpeg.ts';

/** A pure tone, so that the test speaker can tell which file is playing. */
export interface AudioFile {
  /** 440 by default. Use multiples of 10, at least 100 Hz apart, from 200 to 4,000. */
  hertz?: number;
  /** 2 by default. */
  seconds?: number;
  title?: string;
  artist?: string;
  albumArtist?: string;
  album?: string;
  genre?: string;
  year?: number;
  track?: number;
  disc?: number;
  compilation?: 1;
  /** Marked as iTunes does: `rtng` in MP4, `ITUNESADVISORY` elsewhere. */
  explicit?: boolean;
  /** The colour of an embedded cover: `red`, `#287233`. */
  cover?: string;
}

const ENCODERS: Record<string, string[]> = {
  '.mp3': ['-c:a', 'libmp3lame', '-b:a', '48k', '-compression_level', '9', '-id3v2_version', '3'],
  '.flac': ['-c:a', 'flac'],
  '.m4a': ['-c:a', 'aac', '-aac_coder', 'fast', '-b:a', '48k'],
  '.m4b': ['-c:a', 'aac', '-aac_coder', 'fast', '-b:a', '48k'],
  '.ogg': ['-c:a', 'libvorbis'],
  '.opus': ['-c:a', 'libopus', '-b:a', '32k', '-compression_level', '0'],
};

/** Writes a tone at `path`, in the format that its extension names, making the folders on the way. */
export async function writeAudioFile(path: string, file: AudioFile = {}): Promise<string> {
  const made = await encodeAudio(extname(path).toLowerCase(), file);
  await mkdir(dirname(path), { recursive: true });
  await copyFile(made, path);
  return path;
}

/** `writeAudioFiles(folder, { 'Album/01.mp3': { title: 'Un', hertz: 500 } })`. */
export async function writeAudioFiles(folder: string, files: Record<string, AudioFile>): Promise<string> {
  for (const [name, file] of Object.entries(files)) await writeAudioFile(join(folder, name), file);
  return folder;
}

/** A square of one colour, as PNG or JPEG after the extension: a `cover.jpg`, for instance. */
export async function writePicture(path: string, colour: string): Promise<string> {
  const made = await encodePicture(extname(path), colour);
  await mkdir(dirname(path), { recursive: true });
  await copyFile(made, path);
  return path;
}

async function encodeAudio(extension: string, file: AudioFile): Promise<string> {
  if (extension === '.wav') return encodeWav(file);
  const encoder = ENCODERS[extension];
  if (!encoder) throw new Error(`No encoder for ${extension} files`);
  const isMp4 = extension.startsWith('.m4');
  const isOgg = extension === '.ogg' || extension === '.opus';
  const cover = file.cover && (await encodePicture('.png', file.cover));
  const tags = {
    title: file.title,
    artist: file.artist,
    album_artist: file.albumArtist,
    album: file.album,
    genre: file.genre,
    date: file.year,
    track: file.track,
    disc: file.disc,
    compilation: file.compilation,
    // ffmpeg cannot write `rtng`, so it writes another one-byte atom, renamed below.
    [isMp4 ? 'hd_video' : 'ITUNESADVISORY']: file.explicit ? 1 : undefined,
    METADATA_BLOCK_PICTURE: cover && isOgg ? pictureBlock(await readFile(cover)) : undefined,
  };
  const args = [
    tone(file),
    cover && !isOgg ? ['-i', cover, '-map', '0', '-map', '1', '-c:v', 'copy'] : [],
    cover && !isOgg ? ['-disposition:v', 'attached_pic', '-metadata:s:v', 'comment=Cover (front)'] : [],
    encoder,
    ...Object.entries(tags).map(([tag, value]) =>
      value === undefined ? [] : ['-metadata', `${tag}=${value}`],
    ),
  ].flat();
  return cachedFfmpeg(args, extension, (bytes) => {
    if (isMp4 && file.explicit) bytes.write('rtng', bytes.lastIndexOf('hdvd'));
    return bytes;
  });
}

/** WAV's own tags hold no accents and no cover, so it gets the ID3 chunk that taggers write, taken from an MP3. */
async function encodeWav(file: AudioFile): Promise<string> {
  const mp3 = await readFile(await encodeAudio('.mp3', { ...file, seconds: 0.1 }));
  const tagSize = 10 + [...mp3.subarray(6, 10)].reduce((size, sevenBits) => size * 128 + sevenBits);
  const chunk = Buffer.alloc(8 + tagSize + (tagSize % 2));
  chunk.write('id3 ');
  chunk.writeUInt32LE(chunk.length - 8, 4);
  mp3.copy(chunk, 8, 0, tagSize);
  // ffmpeg drops this unknown tag; it only makes the real ones part of the cache's key.
  return cachedFfmpeg([...tone(file), '-metadata', `tags=${JSON.stringify(file)}`], '.wav', (bytes) => {
    const wav = Buffer.concat([bytes, chunk]);
    wav.writeUInt32LE(wav.length - 8, 4);
    return wav;
  });
}

function tone({ hertz = 440, seconds = 2 }: AudioFile): string[] {
  return ['-f', 'lavfi', '-i', `sine=frequency=${hertz}:duration=${seconds}:sample_rate=24000,volume=3`];
}

function encodePicture(extension: string, colour: string): Promise<string> {
  return cachedFfmpeg(['-f', 'lavfi', '-i', `color=c=${colour}:s=300x300`, '-frames:v', '1'], extension);
}

/** A front cover as Vorbis comments carry it: a FLAC picture block, in base64. */
function pictureBlock(png: Buffer): string {
  const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer).swap32();
  const type = Buffer.from('image/png');
  const block = [words(3, type.length), type, words(0, 300, 300, 24, 0, png.length), png];
  return Buffer.concat(block).toString('base64');
}

async function cachedFfmpeg(
  args: string[],
  extension: string,
  amend = (bytes: Buffer): Buffer => bytes,
): Promise<string> {
  const folder = join(CACHE, 'audio');
  const path = join(folder, createHash('sha256').update(JSON.stringify(args)).digest('hex') + extension);
  if (existsSync(path)) return path;

  await mkdir(folder, { recursive: true });
  // Renamed once whole: two test processes may want the same file.
  const draft = join(folder, randomUUID() + extension);
  await ffmpeg([...args, draft]);
  await writeFile(draft, amend(await readFile(draft)));
  // Windows refuses when the other process came first, and is reading its copy.
  await rename(draft, path).catch((error: unknown) => existsSync(path) || Promise.reject(error));
  return path;
}
