import { basename, dirname, parse, relative, sep } from 'node:path';
import type { IAudioMetadata } from 'music-metadata';
import { groupFiles } from '../grouping/index.ts';
import { homeOf, nameKeyOf, positionOf } from '../grouping/placing.ts';
import type { FileRow } from '../indexFile.ts';
import { naturalKey } from '../naturalOrder.ts';
import { formerNames } from './formerNames.ts';
import type { Root } from './job.ts';
import { albumIdOf, type StoredClues } from './shelving.ts';
import { artistsOf, asTyped, isCompilation, namesIn } from './tagText.ts';

type Names = Omit<
  FileRow,
  'path' | 'stamp' | 'sound' | 'mime' | 'explicit' | 'durationMs' | 'access' | 'chapters' | 'picture'
>;

/** What a file is called, and where it is shelved until the end of the scan groups it with the others. */
export function nameFile(
  path: string,
  root: Root,
  sound: string,
  metadata: IAudioMetadata,
  chaptered = false,
): Names {
  const tags = metadata.common;
  const { dir, name } = parse(path);
  const former = formerNames(path, root, sound, metadata);
  const albumArtist = asTyped(tags.albumartist);
  const artists = artistsOf(metadata).join('\n') || albumArtist;
  const dirs = [basename(root.path) || root.path, ...relative(root.path, dir).split(sep).filter(Boolean)];
  const clues: StoredClues = {
    folderId: root.id,
    dirs: dirs.map((each) => asTyped(each) || each),
    name: asTyped(name.replaceAll('_', ' ')) || name,
    title: asTyped(tags.title),
    album: asTyped(tags.album),
    albumArtist,
    artist: artists.split('\n', 1)[0] ?? '',
    disc: tags.disk.no,
    track: tags.track.no,
    year: tags.year ?? null,
    compilation: isCompilation(metadata),
    chaptered,
    formerAlbumId: former.albumId,
  };
  const { home, disc } = homeOf(clues.dirs);
  const album = clues.album || (home.at(-1) ?? '');
  const alone = (): string =>
    groupFiles([{ ...clues, id: former.id, stories: false }])
      .map(albumIdOf)
      .join();
  return {
    title: clues.title || clues.name,
    album,
    albumKey: naturalKey(album),
    position: clues.track ? positionOf(disc ?? clues.disc, clues.track) : null,
    nameKey: nameKeyOf(clues, disc ?? clues.disc),
    dir,
    id: former.id,
    ownId: null,
    artists,
    genres: namesIn(tags.genre ?? []).join('\n'),
    albumId: former.albumId ?? alone(),
    albumArtist: albumArtist || null,
    albumDir: home.length < dirs.length ? dirname(dir) : dir,
    clues: JSON.stringify(clues),
    formerAlbumId: former.albumId,
    formerTitle: former.title,
    formerAlbum: former.album,
    formerArtists: former.artists,
  };
}
