import { dirname } from 'node:path';
import { z } from 'zod';
import { PLAYLIST_FILE_PROBLEMS, type PlaylistFile } from '#shared/contract/library.ts';
import type { View } from '../files/view.ts';
import { shownPath } from '../folders/folder.ts';
import { filesUri } from '../identity.ts';
import { boundsOf, outermost } from '../nesting.ts';

const MOST_OFFERED = 200;

const summary = z.object({
  title: z.string(),
  missing: z.array(z.string()),
  missingCount: z.number(),
  problem: z.enum(PLAYLIST_FILE_PROBLEMS).nullable(),
});

const OFFERED = `
  SELECT path, id, json_remove(contents, '$.paths') AS summary, json_array_length(contents, '$.paths') AS total
  FROM playlistFiles WHERE path > ? AND path < ? AND contents IS NOT NULL ORDER BY total = 0, path LIMIT ${MOST_OFFERED}`;

const ITEMS = `
  SELECT coalesce(ownId, files.id) AS id FROM playlistFiles, json_each(contents, '$.paths') AS named
  JOIN files ON files.path = named.value WHERE playlistFiles.id = ? ORDER BY named.key`;

export function playlistFilesOf(view: View): PlaylistFile[] {
  return outermost(view.folders).flatMap((folder) =>
    view
      .all<{ path: string; id: string; summary: string; total: number }>(OFFERED, ...boundsOf(folder.path))
      .map((row) => ({
        ...summary.parse(JSON.parse(row.summary)),
        uri: filesUri('playlist', row.id),
        path: shownPath(folder, row.path),
        total: row.total,
        parentsOnly: view.locationOf({ dir: dirname(row.path) })?.parentsOnly ?? false,
      })),
  );
}

/** The ids of the items that a playlist file names, in its order. */
export function itemIdsIn(view: View, playlistId: string): string[] {
  return view.all<{ id: string }>(ITEMS, playlistId).map(({ id }) => id);
}
