import type { BadRow, IndexWriter } from './indexWriter.ts';
import type { Root } from './job.ts';
import { type DirPicture, type FoundFile, type FoundPlaylist, type Reject, walk } from './walk.ts';

/** How the folders differ from the index. */
export interface Survey {
  /** New, or to be read again. */
  changed: FoundFile[];
  /** The paths of indexed files that were not met. */
  missing: string[];
  /** Likewise, of those listed as bad. */
  missingBad: string[];
  pictures: DirPicture[];
  playlists: FoundPlaylist[];
  rejects: Reject[];
}

/** Checks each file against the index as it is met: of an unchanged one, only a number stays in memory. */
export function survey(
  folders: Root[],
  index: Pick<IndexWriter, 'rowAt' | 'pathsExcept'>,
  bad: Map<string, BadRow>,
  watcher: { onFound: (count: number) => void; stopped: () => boolean },
): Survey {
  const changed: FoundFile[] = [];
  const pictures: DirPicture[] = [];
  const playlists: FoundPlaylist[] = [];
  const rejects: Reject[] = [];
  const rowsMet = new Set<number>();
  const missingBad = new Set(bad.keys());
  let found = 0;

  for (const finding of walk(folders, watcher.stopped)) {
    if ('picture' in finding) pictures.push(finding.picture);
    else if ('playlist' in finding) playlists.push(finding.playlist);
    else if ('reject' in finding) {
      rejects.push(finding.reject);
      missingBad.delete(finding.reject.path);
    } else {
      const { path, stamp } = finding.file;
      const row = index.rowAt(path);
      if (row) rowsMet.add(row.n);
      missingBad.delete(path);
      if ((bad.get(path) ?? row)?.stamp !== stamp) changed.push(finding.file);
      watcher.onFound((found += 1));
    }
  }
  return {
    changed,
    missing: index.pathsExcept(rowsMet),
    missingBad: [...missingBad],
    pictures,
    playlists,
    rejects,
  };
}
