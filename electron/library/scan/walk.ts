import { dirname } from 'node:path';
import type { BadFileReason } from '#shared/contract/library.ts';
import {
  allEntriesOf,
  entriesOf,
  type FolderEntry,
  followLink,
  isHidden,
  linkStatsOf,
} from '../../platform/drives/blocking.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { digest, versionOf } from '../identity.ts';
import { isInside } from '../nesting.ts';
import { coverAmong, PICTURE } from './dirCover.ts';
import { MAX_PICTURE_BYTES, mimeByName, UNSUPPORTED_AUDIO } from './formats.ts';
import type { Root } from './job.ts';
import { isMisnamedAudio } from './misnamed.ts';

export interface FoundFile {
  path: string;
  size: number;
  stamp: string;
  /** How long ago it was last written to or moved, when it was met. */
  restedMs: number;
  /** The outermost folder that holds it. */
  root: Root;
}

export interface DirPicture {
  dir: string;
  path: string;
  key: string;
}

export interface FoundPlaylist {
  path: string;
  stamp: string;
}

export interface Reject {
  path: string;
  reason: BadFileReason;
}

type Finding =
  | { file: FoundFile }
  | { picture: DirPicture }
  | { playlist: FoundPlaylist }
  | { reject: Reject };

const PLAYLIST = /\.m3u8?$/i;

/** Raise it when files are read differently: each is then read again. */
const READING = 2;

const isAudio = (name: string): boolean => Boolean(mimeByName(name)) || UNSUPPORTED_AUDIO.test(name);

/** Whether a scan makes anything of a file with this name. */
export const isOfInterest = (name: string): boolean =>
  isAudio(name) || PICTURE.test(name) || PLAYLIST.test(name);

/** What is hidden stays out of the library. The parent is told when it is audio, as « .38 Special » was never meant to be. */
function hidesAudio({ kind, name, path }: FolderEntry): boolean {
  if (kind !== 'folder') return isAudio(name);
  try {
    return name.includes(' ') || entriesOf(path).some((entry) => isAudio(entry.name));
  } catch {
    return false;
  }
}

/** A link is never followed: what it leads to is indexed under its real path by the folder that holds it. */
function judgeLink(path: string, folders: Root[]): BadFileReason | null {
  try {
    const target = followLink(path);
    if (folders.some((folder) => isInside(target.path, folder.path))) return null;
    return target.isFolder || mimeByName(path) ? 'outsideLink' : null;
  } catch {
    return 'brokenLink';
  }
}

/** Goes through what the folders hold, opening only a file whose name says nothing, until it is `stopped`. */
export function* walk(folders: Root[], stopped: () => boolean): Generator<Finding> {
  const entered = new Set<string>();

  function* attempt(path: string, findings: Generator<Finding>): Generator<Finding> {
    try {
      if (!stopped()) yield* findings;
    } catch (error) {
      if (systemCodeOf(error) !== 'ENOENT') yield { reject: { path, reason: 'unreadable' } };
    }
  }

  function* examine({ kind, path }: FolderEntry, root: Root, isCover: boolean): Generator<Finding> {
    if (kind === 'link') {
      const reason = judgeLink(path, folders);
      if (reason) yield { reject: { path, reason } };
    } else if (kind === 'folder') yield* enter(path, root);
    else if (isCover) {
      const file = linkStatsOf(path);
      if (file.size <= MAX_PICTURE_BYTES)
        yield { picture: { dir: dirname(path), path, key: digest(path, versionOf(file)) } };
    } else if (kind === 'file' && mimeByName(path)) {
      const file = linkStatsOf(path);
      // Tag editors can keep a file's size and date, but not its change time.
      const stamp = `${versionOf(file)}${file.ctimeMs}:${root.id}:${READING}`;
      yield { file: { path, root, size: file.size, stamp, restedMs: Math.abs(Date.now() - file.ctimeMs) } };
    } else if (kind === 'file' && PLAYLIST.test(path)) {
      yield { playlist: { path, stamp: versionOf(linkStatsOf(path)) } };
    } else if (UNSUPPORTED_AUDIO.test(path)) yield { reject: { path, reason: 'unsupported' } };
    else if (kind === 'file' && isMisnamedAudio(path)) yield { reject: { path, reason: 'misnamed' } };
  }

  function* enter(dir: string, root: Root): Generator<Finding> {
    if (entered.has(dir)) return;
    entered.add(dir);
    const { hidden = [], entries = [] } = Object.groupBy(allEntriesOf(dir), ({ name }) =>
      isHidden(name) ? 'hidden' : 'entries',
    );
    for (const { path } of hidden.filter(hidesAudio))
      if (!folders.some((folder) => isInside(folder.path, path)))
        yield { reject: { path, reason: 'hidden' } };
    const cover = coverAmong(entries.filter(({ kind }) => kind === 'file'));
    for (const entry of entries) yield* attempt(entry.path, examine(entry, root, entry === cover));
  }

  const outermostFirst = folders.toSorted((a, b) => a.path.length - b.path.length);
  for (const root of outermostFirst) yield* attempt(root.path, enter(root.path, root));
}
