import { cpSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import Sqlite from 'better-sqlite3';
import { directoryWord } from '#electron/library/identity.ts';
import { ancestry } from '#electron/library/nesting.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { signBackIn } from './household.ts';

export function edit(file: string, sql: string) {
  const database = new Sqlite(file);
  database.function('words_of', (dir) => ancestry(String(dir)).map(directoryWord).join(' '));
  database.exec(sql);
  database.close();
}

/** Opens a copy of a data folder that version 0.1 made, beside the files that it had under `/famille`. */
export async function openReleased(
  fixture: string,
  meanwhile: (at: (path: string) => string, index: string) => unknown,
) {
  const root = realpathSync(scratchFolder());
  cpSync(join(import.meta.dirname, '../../fixtures', fixture), root, { recursive: true });
  const at = (path: string) => join(root, 'disk', path);
  const index = join(root, 'data/rebuildable/library.db');
  const here = (column: string) =>
    `${column} = '${at('').replaceAll("'", "''")}' || replace(substr(${column}, length('/famille/')), '/', '${sep}')`;
  edit(join(root, 'data/family.db'), `UPDATE library_folders SET ${here('path')}`);
  edit(
    index,
    `UPDATE files SET ${['path', 'dir', 'albumDir'].map(here).join()}; UPDATE credits SET ${here('dir')};
    UPDATE badFiles SET ${here('path')};
    REPLACE INTO words (rowid, title, album, artists, genres, directories)
    SELECT n, title, album, artists, genres, words_of(dir) FROM files`,
  );
  await meanwhile(at, index);

  const app = await startApp({ dataDir: join(root, 'data') });
  await signBackIn(app);
  const children = await app.call('children.list');
  return {
    app,
    at,
    idOf: (name: string) => children.find((child) => child.name === name)!.id,
    rescan: async () => {
      await app.call('library.rescan');
      await app.services.library.scanned();
    },
  };
}
