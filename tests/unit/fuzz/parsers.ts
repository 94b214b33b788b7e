import { strict as assert } from 'node:assert';
import { dirname } from 'node:path';
import { isNamedExplicit } from '#electron/catalogue/explicitNames.ts';
import { matcherFor } from '#electron/catalogue/search/matching.ts';
import { writeMp4 } from '#electron/library/decoding/mp4Copy.ts';
import { pcmOf } from '#electron/library/decoding/pcm.ts';
import { writeWav } from '#electron/library/decoding/wavCopy.ts';
import { soundFramesOf } from '#electron/library/formats/frames.ts';
import { groupFiles } from '#electron/library/grouping/index.ts';
import { parseM3u } from '#electron/library/playlistFiles/m3u.ts';
import { findAudio } from '#electron/library/scan/audioSpan.ts';
import { readAudioFile } from '#electron/library/scan/readAudioFile.ts';
import { asTyped } from '#electron/library/scan/tagText.ts';
import { readOpml } from '#electron/podcasts/feed/opml.ts';
import { parsePage } from '#electron/podcasts/feed/parse.ts';
import { xmlText } from '#electron/podcasts/feed/xmlText.ts';
import { creditKey } from '#electron/rules/credits.ts';
import { readingsOf } from '#electron/rules/titles.ts';
import { AppError } from '#shared/errors.ts';
import { scratchImport } from '../../../scripts/charts/scratchImport.ts';

type Outcome = 'read' | 'refused';

/** Only an error that has words for a parent may come out. */
function readOrRefused(read: () => unknown): Outcome {
  try {
    read();
    return 'read';
  } catch (error) {
    if (error instanceof AppError) return 'refused';
    throw error;
  }
}

async function copyOf(bytes: Buffer, access: string): Promise<Outcome> {
  const read = (at: number, length: number) => bytes.subarray(at, at + length);
  const write = () => {};
  try {
    if (access === 'decode') await writeWav(pcmOf({ read, size: () => bytes.length }), write);
    if (access === 'rewrap') writeMp4(soundFramesOf(read, findAudio(read, bytes.length)), write);
    return 'read';
  } catch {
    return 'refused';
  }
}

export const PARSERS = {
  async audio(bytes: Buffer, path: string): Promise<Outcome> {
    const root = { id: 'folder', path: dirname(path) };
    const row = await readAudioFile({ path, size: bytes.length, stamp: '', restedMs: 0, root });
    if (typeof row === 'string') return 'refused';
    assert(Number.isSafeInteger(row.durationMs) && row.durationMs >= 0, `A length of ${row.durationMs} ms`);
    assert(row.title);
    return copyOf(bytes, row.access);
  },

  async charts(_: Buffer, path: string): Promise<Outcome> {
    const outcome = await scratchImport([path], {}, (ended) => ended);
    if (outcome.status === 'failed') assert.notEqual(outcome.failure.code, 'UNKNOWN_ERROR');
    return outcome.status === 'done' ? 'read' : 'refused';
  },

  async lists(bytes: Buffer, path: string): Promise<Outcome> {
    if (path.endsWith('.m3u')) return readOrRefused(() => parseM3u(bytes.toString()));
    return readOrRefused(() => (path.endsWith('.opml') ? readOpml : parsePage)(xmlText(bytes)));
  },

  /** As a tag, a file's name or a search. */
  async names(bytes: Buffer): Promise<Outcome> {
    const name = asTyped(bytes.toString());
    if (!name) return 'refused';
    const clues = { folderId: 'folder', dirs: ['Musique', name.slice(0, 255)], name: name.slice(0, 255) };
    const tags = {
      title: name,
      album: name,
      albumArtist: '',
      artist: name,
      disc: null,
      track: null,
      year: null,
    };
    const file = { ...clues, ...tags, id: 'file', compilation: false, chaptered: false, stories: true };
    assert.equal(groupFiles([file]).length, 1);
    readingsOf(name);
    creditKey(name);
    isNamedExplicit(name);
    matcherFor({ text: name.slice(0, 200), forgiving: true }).distanceTo([name]);
    return 'read';
  },
};

export type Parser = keyof typeof PARSERS;
