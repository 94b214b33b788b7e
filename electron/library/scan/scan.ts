import type { ScanProgress } from '#shared/contract/library.ts';
import { isEmpty } from '../../platform/drives/blocking.ts';
import type { FileRow } from '../indexFile.ts';
import { byKey, naturalKey } from '../naturalOrder.ts';
import { isInside } from '../nesting.ts';
import type { BadRow, IndexWriter, KnownFile } from './indexWriter.ts';
import type { Aliases, ScanJob, ScanResult } from './job.ts';
import { successions, swaps } from './succession.ts';
import { survey } from './survey.ts';
import type { FoundFile } from './walk.ts';

const BATCH_SIZE = 200;

/** An unplugged drive leaves no folder, or an empty one. */
function isReachable(folder: string): boolean {
  try {
    return !isEmpty(folder);
  } catch {
    return false;
  }
}

/** Gives retagged and renamed files, then their albums, the ids that the family's lists know them by. */
function keepIdentities(
  writer: IndexWriter,
  before: KnownFile[],
  gone: Set<string>,
  aliases: Aliases,
): Aliases {
  const clues: ['id' | 'albumId', (file: KnownFile) => string][] = [
    ['id', (file) => file.sound + file.path],
    ['id', (file) => file.sound],
    ['albumId', (file) => file.id],
  ];
  const added: Aliases = new Map();
  for (const [column, link] of clues) {
    const after = writer.files().filter(({ path }) => !gone.has(path));
    const formerOf = successions(before, after, (file) => file[column], link);
    writer.rename(column, formerOf);
    for (const [derived, id] of swaps(aliases, formerOf)) added.set(derived, id);
  }
  return added;
}

/** Brings the index into line with the folders, opening only the files that are new or have changed. */
export async function scan(
  job: ScanJob,
  writer: IndexWriter,
  report: (progress: ScanProgress) => void,
): Promise<ScanResult> {
  const cancelled = (): boolean => Atomics.load(job.cancelled, 0) === 1;
  const badBefore = new Map(writer.badFiles().map((row) => [row.path, row]));
  const { changed, missing, missingBad, pictures, rejects } = survey(job.folders, writer, badBefore, {
    onFound: (done) => report({ done, total: null }),
    stopped: cancelled,
  });
  if (cancelled()) return { outcome: 'cancelled', newAliases: new Map() };
  const before = changed.length > 0 ? writer.files() : [];
  const alias = (id: string): string => job.aliases.get(id) ?? id;

  async function readAll(files: FoundFile[]): Promise<void> {
    const { readAudioFile } = await import('./readAudioFile.ts');
    let done = 0;
    for (let from = 0; from < files.length && !cancelled(); from += BATCH_SIZE) {
      const good: FileRow[] = [];
      const bad: BadRow[] = [];
      for (const file of files.slice(from, from + BATCH_SIZE)) {
        if (cancelled()) break;
        const read = await readAudioFile(file);
        if (typeof read !== 'string')
          good.push({ ...read, id: alias(read.id), albumId: alias(read.albumId) });
        else bad.push({ path: file.path, stamp: read === 'unreadable' ? null : file.stamp, reason: read });
        report({ done: (done += 1), total: files.length });
      }
      writer.put(good.sort(byKey((row) => row.nameKey)));
      writer.removeBad(good.map(({ path }) => path).filter((path) => badBefore.has(path)));
      // A file that failed to open may only be on a drive that was just pulled out.
      writer.remove(bad.filter(({ stamp }) => stamp !== null).map(({ path }) => path));
      writer.putBad(bad);
    }
  }

  if (changed.length > 0) {
    // Search lists its results in the order of the index.
    const ranked = changed.map((file) => ({ file, key: naturalKey(file.path) }));
    await readAll(ranked.sort(byKey(({ key }) => key)).map(({ file }) => file));
  }

  const outOfReach = [
    ...job.folders.filter(({ path }) => !isReachable(path)),
    ...rejects.filter(({ reason }) => reason === 'unreadable'),
  ];
  const isOutOfReach = (path: string): boolean => outOfReach.some((place) => isInside(path, place.path));
  const gone = missing.filter((path) => !isOutOfReach(path));
  const newAliases: Aliases =
    before.length > 0 ? keepIdentities(writer, before, new Set(gone), job.aliases) : new Map();
  // What has gone may yet turn up among the files left unread.
  if (cancelled()) return { outcome: 'cancelled', newAliases };

  writer.remove(gone);
  writer.setPictures(pictures, isOutOfReach);

  writer.removeBad(missingBad);
  const newlyBad = rejects.filter(({ path, reason }) => badBefore.get(path)?.reason !== reason);
  writer.putBad(newlyBad.map((file) => ({ ...file, stamp: null })));

  return { outcome: 'done', newAliases };
}
