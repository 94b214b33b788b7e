import { dirname } from 'node:path';
import type { BadFileReason } from '#shared/contract/library.ts';
import { entriesOf, type FolderEntry, followLink, linkStatsOf } from '../../platform/drives/blocking.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { digest, versionOf } from '../identity.ts';
import { isInside } from '../nesting.ts';
import { coverAmong } from './dirCover.ts';
import { MAX_PICTURE_BYTES, mimeByName, UNSUPPORTED_AUDIO } from './formats.ts';
import type { Root } from './job.ts';

export interface FoundFile {
  path: string;
  size: number;
  stamp: string;
  /** The outermost folder that holds it. */
  root: Root;
}

export interface DirPicture {
  dir: string;
  path: string;
  key: string;
}

export interface Reject {
  path: string;
  reason: BadFileReason;
}

type Finding = { file: FoundFile } | { picture: DirPicture } | { reject: Reject };

/** Raise it when files are read differently: each is then read again. */
const READING = 2;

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

/** Goes through what the folders hold, without opening a file, until it is `stopped`. */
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
      yield {
        file: {
          path,
          root,
          size: file.size,
          stamp: `${versionOf(file)}${file.ctimeMs}:${root.id}:${READING}`,
        },
      };
    } else if (UNSUPPORTED_AUDIO.test(path)) yield { reject: { path, reason: 'unsupported' } };
  }

  function* enter(dir: string, root: Root): Generator<Finding> {
    if (entered.has(dir)) return;
    entered.add(dir);
    const entries = entriesOf(dir);
    const cover = coverAmong(entries.filter(({ kind }) => kind === 'file'));
    for (const entry of entries) yield* attempt(entry.path, examine(entry, root, entry === cover));
  }

  const outermostFirst = folders.toSorted((a, b) => a.path.length - b.path.length);
  for (const root of outermostFirst) yield* attempt(root.path, enter(root.path, root));
}
