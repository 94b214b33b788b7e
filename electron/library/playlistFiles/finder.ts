import { posix } from 'node:path';
import { unmarked } from '../../platform/drives/names.ts';

interface File {
  path: string;
  id: string;
}

/** Each gives the file that a path names in a playlist that lies in `dir`. */
export interface Finder {
  exactly: (path: string, dir: string) => File | undefined;
  /** Undefined when no file fits, or different ones fit equally. */
  nearest: (path: string, dir: string) => File | undefined;
}

type Form = (path: string) => string;

const plain: Form = (path) => posix.normalize(unmarked(path).normalize('NFC').replaceAll('\\', '/'));
const caseless: Form = (path) => plain(path).toLowerCase();
const unconverted: Form = (path) => caseless(path).replace(/\.\w{2,4}$/, '');
/** A name in another alphabet would be left with nothing to tell it by. */
const unaccented: Form = (path) =>
  unconverted(path).replace(/[^/]+/g, (name) =>
    /[a-z]/.test(name) ? name.replace(/(?:[^ -~]|\?)+/g, '?') : name,
  );

/** Ever looser ways to compare paths: Windows ignores case, files get converted, and old players garble accents. */
const FORMS = [plain, caseless, unconverted, unaccented];

const nameOf = (path: string): string => posix.basename(unaccented(path));
const from = (dir: string, path: string): string => `${dir}/${path}`;

/**
 * A playlist often comes from another computer, so a path counts by its end. A file's name alone is too little,
 * since every unnamed CD has its « 01 Piste 1 », unless the file lies with the playlist.
 */
function likeness(file: File, path: string, dir: string, form: Form): number {
  const own = form(file.path);
  if (own === form(from(dir, path))) return Infinity;
  const [names, written] = [own.split('/').reverse(), form(path).split('/').reverse()];
  const common = [...names, null].findIndex((name, place) => name !== written[place]);
  const isUnder = own.startsWith(form(from(dir, '')));
  if (common >= 2) return common + Number(isUnder) / 2;
  const isBeside = own === form(from(dir, posix.basename(path)));
  return common === 1 && (isBeside || (isUnder && written.length === 1)) ? 1 : 0;
}

export function finderAmong(files: File[]): Finder {
  const byPath = new Map(files.map((file) => [plain(file.path), file]));
  let byName: Map<string, File[]> | undefined;
  const exactly: Finder['exactly'] = (path, dir) => byPath.get(plain(from(dir, path)));

  function alike(path: string, dir: string): File | undefined {
    const namesakes = (byName ??= Map.groupBy(files, (file) => nameOf(file.path))).get(nameOf(path)) ?? [];
    let best = { score: 0, files: namesakes.slice(0, 0) };
    for (const form of FORMS) {
      const scored = Map.groupBy(namesakes, (file) => likeness(file, path, dir, form));
      const score = Math.max(0, ...scored.keys());
      if (score > best.score) best = { score, files: scored.get(score) ?? [] };
    }
    return best.files.every(({ id }) => id === best.files[0]?.id) ? best.files[0] : undefined;
  }

  return {
    exactly,
    nearest: (path, dir) => exactly(path, dir) ?? byPath.get(plain(path)) ?? alike(path, dir),
  };
}
