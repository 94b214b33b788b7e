import type { FileRow } from '../indexFile.ts';
import { type Before, conclude } from './conclusions.ts';
import type { IndexWriter } from './indexWriter.ts';
import type { MemoryChange } from './memory.ts';
import { grouped, settingsOf, SHELVING, withAliases, withName, withOwnIds } from './shelving.ts';
import { renamed } from './succession.ts';

/** What is left to do once every file is read. */
interface Findings {
  /** Read, but kept out of the index so far. */
  waiting: FileRow[];
  missing: string[];
  unopened: Set<string>;
  isOutOfReach: (path: string) => boolean;
}

/** Ends a scan: groups the files into albums, links them to their former ids, and has `family.db` remember them. */
export async function settle(
  before: Before,
  { waiting, missing, unopened, isOutOfReach }: Findings,
  writer: IndexWriter,
  save: (change: MemoryChange) => Promise<void>,
): Promise<void> {
  const gone = missing.filter((path) => !isOutOfReach(path));
  const held = new Map(waiting.map((row) => [row.path, row]));
  const indexed = new Map(writer.shelved().map((row) => [row.path, row]));
  for (const path of [...gone, ...held.keys()]) indexed.delete(path);
  const files = grouped([...indexed.values(), ...waiting], before.folders);

  const unmet = new Set([...missing, ...unopened]);
  const met = files.filter(({ path }) => !unmet.has(path)).map((file) => withAliases(file, before.aliases));
  const { renamings, first, last } = conclude(before, met, isOutOfReach);
  const aliases = new Map([...before.aliases, ...(first.aliases ?? [])]);
  const fileRenamings = renamings.filter(([column]) => column === 'id');
  const { files: final, newAliases } = withOwnIds(
    renamed(files, fileRenamings).map((file) => withName(withAliases(file, aliases), before.names)),
    aliases,
    new Set(before.memory.files.map(({ path }) => path)),
  );

  // A kill at any point leaves no file in the index without its former id, or open when it should be closed.
  await save({ ...first, aliases: new Map([...(first.aliases ?? []), ...newAliases]) });
  writer.reshelve(
    final.filter((file) => {
      const row = indexed.get(file.path);
      return row && SHELVING.some((column) => row[column] !== file[column]);
    }),
  );
  const finalAt = new Map(final.map((file) => [file.path, file]));
  writer.put(waiting.map((row) => ({ ...row, ...finalAt.get(row.path) })));
  writer.remove(gone);
  await save(last);
  writer.markSettled(settingsOf(before));
}
