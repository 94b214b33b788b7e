import { spelling } from '../identity.ts';
import { naturalKey } from '../naturalOrder.ts';
import type { Clues, FileToGroup } from './clues.ts';
import { discLabelOf, isPlaceholder, isTelling, mentions } from './labels.ts';

const TRACKS_A_DISC = 100_000;

/** A file, once discs and placeholders are taken out of its album's name and of its directories'. */
export interface Placed<File extends FileToGroup = FileToGroup> {
  file: File;
  /** The directory that holds all its album's discs. */
  home: string[];
  /** Its album by its tags, or empty. */
  album: string;
  albumArtist: string;
  disc: number | null;
}

export const positionOf = (disc: number | null, track: number): number =>
  Math.trunc((disc ?? 1) * TRACKS_A_DISC + track) % 2 ** 31;

export const nameKeyOf = ({ dirs, name }: Clues, disc: number | null): string =>
  naturalKey(`${disc ?? 1} ${dirs.at(-1)} ${name}`);

export const taggedPosition = ({ file, disc }: Placed): number | null =>
  file.track ? positionOf(disc, file.track) : null;

/** « Le Dragon CD1 » and « Le Dragon CD2 » have one home, whether or not a directory « Le Dragon » holds them. */
export function homeOf(dirs: string[]): { home: string[]; disc: number | null } {
  const above = dirs.slice(0, -1);
  const parent = above.at(-1);
  const label = discLabelOf(dirs.at(-1) ?? '');
  if (parent === undefined || !label) return { home: dirs, disc: null };
  const { stem, disc, hasSubtitle } = label;
  if (stem === '' && hasSubtitle && !isTelling(parent)) return { home: dirs, disc: null };
  const isParent = stem === '' || spelling(stem) === spelling(parent);
  return { home: isParent ? above : [...above, stem], disc };
}

/** Remembers its answers, as a whole album asks the same. */
function once<Answer>(read: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const answer = answers.get(text) ?? read(text);
    answers.set(text, answer);
    return answer;
  };
}

export function placed<File extends FileToGroup>(files: File[]): Placed<File>[] {
  const homeAt = once((path) => homeOf(path.split('\0')));
  const known = once((name) => (isPlaceholder(name) ? '' : name));
  const albumIn = once((tag) => {
    const label = discLabelOf(tag);
    // « CD 1 - Le Loup » would be left with no name.
    return label && (label.stem !== '' || !label.hasSubtitle) ? label : { stem: tag, disc: null };
  });
  return files.map((file) => {
    const { home, disc } = homeAt(file.dirs.join('\0'));
    const tag = albumIn(file.album);
    // A rip says "disc 1 of 1" on every disc, so the disc tag comes last.
    return {
      file,
      home,
      album: known(tag.stem),
      albumArtist: known(file.albumArtist),
      disc: disc ?? tag.disc ?? file.disc,
    };
  });
}

/** Whether the directory is named after this album, as « 2004 - Comptines » is. */
export const isHomeOf = (home: string[], album: string): boolean => mentions(home.at(-1) ?? '', album);
