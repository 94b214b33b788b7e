import { basename, dirname, parse, relative, sep } from 'node:path';
import type { IAudioMetadata } from 'music-metadata';
import { groupFiles } from '../grouping/index.ts';
import { homeOf } from '../grouping/placing.ts';
import type { FileRow } from '../indexFile.ts';
import { formerNames } from './formerNames.ts';
import type { Root } from './job.ts';
import { albumIdOf, shelvingOf, type StoredClues } from './shelving.ts';
import { artistsOf, asTyped, namesIn } from './tagText.ts';

type Names = Pick<
  FileRow,
  | keyof ReturnType<typeof shelvingOf>
  | 'dir'
  | 'id'
  | 'artists'
  | 'genres'
  | 'albumId'
  | 'albumArtist'
  | 'albumDir'
  | 'clues'
  | 'ownId'
  | `former${'AlbumId' | 'Title' | 'Album' | 'Artists'}`
>;

/** What a file is called, and the album that it would make alone. The end of the scan groups it with the others. */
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
    compilation: tags.compilation === true,
    chaptered,
    formerAlbumId: former.albumId,
  };
  const [album] = groupFiles([{ ...clues, id: former.id, stories: false }]);
  const [track] = album?.tracks ?? [];
  if (!album || !track) throw new Error('A file makes an album');
  return {
    ...shelvingOf(album, track),
    dir,
    id: former.id,
    ownId: null,
    artists,
    genres: namesIn(tags.genre ?? []).join('\n'),
    albumId: former.albumId ?? albumIdOf(album),
    albumArtist: albumArtist || null,
    albumDir: homeOf(clues.dirs).home.length < dirs.length ? dirname(dir) : dir,
    clues: JSON.stringify(clues),
    formerAlbumId: former.albumId,
    formerTitle: former.title,
    formerAlbum: former.album,
    formerArtists: former.artists,
  };
}
