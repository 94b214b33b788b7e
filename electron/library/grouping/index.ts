import { albumNames } from './albumNames.ts';
import type { FileToGroup } from './clues.ts';
import { gather } from './gathering.ts';
import { placed } from './placing.ts';
import { type Track, tracksOf } from './tracks.ts';

/** An album or a book. */
export interface Album<File extends FileToGroup> {
  /** Tells it from every other. */
  key: string;
  name: string;
  tracks: Track<File>[];
}

/** From files to the albums and books that they make. It reads nothing, and their order does not matter. */
export function groupFiles<File extends FileToGroup>(files: File[]): Album<File>[] {
  const albums = gather(placed(files));
  const names = albumNames(albums);
  return albums.map((album) => ({
    key: album.key,
    name: names.get(album) ?? '',
    tracks: tracksOf(album.members),
  }));
}
