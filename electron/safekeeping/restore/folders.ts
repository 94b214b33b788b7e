import { basename } from 'node:path';
import { quoted } from '#shared/text.ts';
import type { Pair } from './pair.ts';

const IN_TODAYS_FOLDERS = `EXISTS (SELECT 1 FROM present.library_folders AS today
  WHERE substr(old.path, 1, length(today.path) + 1) IN (today.path || '/', today.path || '\\'))`;

/** Today's folders stay where they are and what they are. Only who they are for is left as the backup has it. */
export function keepFolders(pair: Pair): void {
  const { run, all } = pair;
  const addedAgain = all<{ oldId: string; id: string }>(
    `SELECT old.id AS oldId, today.id FROM main.library_folders AS old JOIN present.library_folders AS today USING (path)
     WHERE old.id NOT IN (SELECT id FROM present.library_folders)`,
  );
  for (const { oldId, id } of addedAgain) {
    run('DELETE FROM main.library_folders WHERE id = ?', id);
    pair.changeId('library_folders', oldId, id);
    for (const table of ['closed_sounds', 'closed_places'])
      run(`UPDATE OR REPLACE main.${table} SET folder_id = ? WHERE folder_id = ?`, id, oldId);
    run(
      `UPDATE OR REPLACE main.approvals SET uri = 'local:folder:' || ? WHERE uri = 'local:folder:' || ?`,
      id,
      oldId,
    );
  }
  // Or a stick that a parent has since replaced would be known again, and get the new one's approvals.
  run(`DELETE FROM main.known_files AS old
       WHERE ${IN_TODAYS_FOLDERS} AND path NOT IN (SELECT path FROM present.known_files)`);
  const audiences = all<{ id: string; audience: string }>('SELECT id, audience FROM main.library_folders');
  pair.keep('library_folders');
  for (const { id, audience } of audiences)
    run('UPDATE main.library_folders SET audience = ? WHERE id = ?', audience, id);
}

/**
 * Closes the folders that the backup would open to children, and answers what that holds back.
 * With `alsoRemoved`, one that a parent has since taken out of the library comes back closed too.
 */
export function keepFoldersClosed({ texts }: Pair, alsoRemoved: boolean): string[] {
  return texts(
    `UPDATE main.library_folders AS old SET audience = 'parents' WHERE audience = 'children' AND coalesce(
       (SELECT audience = 'parents' FROM present.library_folders AS today WHERE today.id = old.id),
       ? AND NOT ${IN_TODAYS_FOLDERS})
     RETURNING path`,
    Number(alsoRemoved),
  ).map((path) => `Le dossier ${quoted(basename(path) || path)} est ouvert aux enfants`);
}
