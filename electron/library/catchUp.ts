import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { schemeOf, type Uri } from '#shared/music.ts';
import type { FamilyDb } from '../db/schema.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { listOldApprovals } from '../rules/approvals.ts';
import { membersOf } from './files/members.ts';
import { countIn, type View } from './files/view.ts';
import type { Folder } from './folders/folder.ts';
import { followBlocks } from './followBlocks.ts';
import { FILES_SCHEME, filesUri, partsOf } from './identity.ts';
import type { FileRow } from './indexFile.ts';
import { boundsOf, isInside } from './nesting.ts';
import type { KnownFile } from './scan/memory.ts';
import { saveMemory } from './scan/saveMemory.ts';

const FILES_AT_A_TIME = 1000;
const FILES = 'SELECT path, sound, id, albumId FROM files';

/** The files that the album held for the version that stored its approval: none in a format that it could not read. */
async function formerMembers(view: View, uri: Uri): Promise<string[]> {
  const members = membersOf<Pick<FileRow, 'formerAlbumId' | 'clues'>>(view, uri, 'formerAlbumId, clues');
  return (await Array.fromAsync(members))
    .flat()
    .filter(({ formerAlbumId, clues }) => clues === null || formerAlbumId === partsOf(uri).id)
    .map(({ id }) => id);
}

/** Gives each album or book that was approved with no list of its items the list of those that it covered. */
export function listApprovedItems(db: FamilyDb, view: View): Promise<void> {
  return listOldApprovals(db, async (uri) => {
    if (schemeOf(uri) !== FILES_SCHEME) return null;
    const ids = await formerMembers(view, uri);
    const mayBeUnread = (folder: Folder): boolean =>
      folder.presence !== 'empty' && countIn(view, 'files', folder) === 0;
    return ids.length === 0 && view.folders.some(mayBeUnread) ? null : ids.map((id) => filesUri('track', id));
  });
}

/** The index keeps the files of a folder that has vanished, so those of a renamed one are in it twice. */
function twinsOf(view: View, folder: Folder): KnownFile[] {
  const isNested = view.folders.some((outer) => outer !== folder && isInside(folder.path, outer.path));
  if (folder.audience !== 'parents' || !isNested) return [];
  const sql = `${FILES} WHERE id IN (SELECT id FROM files WHERE path > ? AND path < ?)`;
  return view
    .all<KnownFile>(sql, ...boundsOf(folder.path))
    .filter(({ path }) => !isInside(path, folder.path));
}

async function rememberFiles(db: FamilyDb, view: View): Promise<void> {
  if (await db.selectFrom('knownFiles').select('path').limit(1).executeTakeFirst()) return;
  const closedLocations = view.folders
    .filter(({ presence }) => presence === 'missing')
    .flatMap((folder) =>
      twinsOf(view, folder).map(({ path, id }) => ({ folderId: folder.id, dir: dirname(path), itemId: id })),
    );
  await saveMemory(db, { add: { closedLocations } });
  // Left out, they are new to the next scan, which tells a copy from a stray.
  const twins = new Set(view.folders.flatMap((folder) => twinsOf(view, folder)).map(({ path }) => path));
  for (let after: string | undefined = ''; after !== undefined; await yieldToEventLoop()) {
    const files: KnownFile[] = view.all(
      `${FILES} WHERE path > ? ORDER BY path LIMIT ${FILES_AT_A_TIME}`,
      after,
    );
    await saveMemory(db, { add: { files: files.filter(({ path }) => !twins.has(path)) } });
    after = files[FILES_AT_A_TIME - 1]?.path;
  }
}

/**
 * Version 9 of `family.db` left it to the index to say what a folder, an approval or a block covered. This copies
 * that over, before a scan can change the index.
 */
export async function catchUp(db: FamilyDb, view: View, indexFile: string): Promise<void> {
  if (view.folders.length === 0 || !existsSync(indexFile)) return;
  await listApprovedItems(db, view);
  await rememberFiles(db, view);
  await followBlocks(db, view, 'new');
}
