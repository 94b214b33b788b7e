import { isDeepStrictEqual } from 'node:util';
import type { ScanProgress } from '#shared/contract/library.ts';
import { isEmpty } from '../../platform/drives/blocking.ts';
import type { FileRow } from '../indexFile.ts';
import { byKey, naturalKey } from '../naturalOrder.ts';
import { isInside } from '../nesting.ts';
import { AT_REST_MS } from '../watching/pace.ts';
import { type Before, waitingRule } from './conclusions.ts';
import type { BadRow, IndexWriter } from './indexWriter.ts';
import type { ScanJob, ScanResult } from './job.ts';
import { matchesIndex, type MemoryChange, readMemory } from './memory.ts';
import { readFiles } from './readers.ts';
import { settle } from './settle.ts';
import { settingsOf, withAliases } from './shelving.ts';
import { survey } from './survey.ts';
import type { FoundFile } from './walk.ts';

/** An unplugged drive leaves no folder, or an empty one. */
function isReachable(folder: string): boolean {
  try {
    return !isEmpty(folder);
  } catch {
    return false;
  }
}

interface Main {
  report: (progress: ScanProgress) => void;
  /** Resolves once the change is in `family.db`. */
  save: (change: MemoryChange) => Promise<void>;
}

/** Brings the index into line with the folders, opening only the files that are new or have changed. */
export async function scan(job: ScanJob, writer: IndexWriter, { report, save }: Main): Promise<ScanResult> {
  const cancelled = (): boolean => Atomics.load(job.cancelled, 0) === 1;
  const badBefore = new Map(writer.badFiles().map((row) => [row.path, row]));
  const { changed, missing, missingBad, pictures, playlists, rejects } = survey(
    job.folders,
    writer,
    badBefore,
    {
      onFound: (done) => report({ done, total: null }),
      stopped: cancelled,
    },
  );
  if (cancelled()) return { outcome: 'cancelled' };

  const touched = new Set([...missing, ...changed.map(({ path }) => path)]);
  const isSettled =
    touched.size === 0 &&
    job.folders.every(({ standing }) => standing === 'known') &&
    writer.settledFor() === settingsOf(job) &&
    matchesIndex(job.familyFile, job.indexFile);
  const before: Before = isSettled
    ? { ...job, memory: { files: [], closedSounds: [], closedLocations: [] }, indexed: [] }
    : { ...job, memory: readMemory(job.familyFile), indexed: writer.files() };
  const mustWait = waitingRule(before, (path) => !touched.has(path));
  const waiting: FileRow[] = [];
  const { arriving = [], whole = [] } = Object.groupBy(changed, ({ restedMs }) =>
    job.automatic && restedMs < AT_REST_MS ? 'arriving' : 'whole',
  );
  const unopened = new Set(arriving.map(({ path }) => path));
  const alias = (id: string): string => job.aliases.get(id) ?? id;

  const isListed = (row: BadRow): boolean => isDeepStrictEqual(badBefore.get(row.path), row);

  async function readAll(files: FoundFile[]): Promise<void> {
    const onRead = (done: number): void => report({ done, total: files.length });
    for await (const results of readFiles(files, job, onRead)) {
      const good: FileRow[] = [];
      const bad: BadRow[] = [];
      for (const { file, read } of results) {
        if (typeof read !== 'string') good.push({ ...withAliases(read, job.aliases), id: alias(read.id) });
        else bad.push({ path: file.path, stamp: read === 'unreadable' ? null : file.stamp, reason: read });
      }
      good.sort(byKey((row) => row.nameKey));
      waiting.push(...good.filter(mustWait));
      writer.put(good.filter((row) => !mustWait(row)));
      for (const { path, stamp } of bad) if (stamp === null) unopened.add(path);
      writer.removeBad(good.map(({ path }) => path).filter((path) => badBefore.has(path)));
      // A file that failed to open may only be on a drive that was just pulled out.
      writer.remove(bad.filter(({ stamp }) => stamp !== null).map(({ path }) => path));
      writer.putBad(bad.filter((row) => !isListed(row)));
    }
  }

  if (whole.length > 0) {
    // Search lists its results in the order of the index.
    const ranked = whole.map((file) => ({ file, key: naturalKey(file.path) }));
    await readAll(ranked.sort(byKey(({ key }) => key)).map(({ file }) => file));
  }

  // What has gone may yet turn up among the files left unread.
  if (cancelled()) return { outcome: 'cancelled' };

  const outOfReach = [
    ...job.folders.filter(({ path }) => !isReachable(path)),
    ...rejects.filter(({ reason }) => reason === 'unreadable'),
  ];
  const isOutOfReach = (path: string): boolean =>
    unopened.has(path) || outOfReach.some((location) => isInside(path, location.path));

  // Likewise among those that are arriving, as a file that has just been moved looks like one.
  if (arriving.length > 0 && !missing.every(isOutOfReach)) return { outcome: 'postponed' };

  if (!isSettled) await settle(before, { waiting, missing, unopened, isOutOfReach }, writer, save);
  writer.setPictures(pictures, isOutOfReach);
  await writer.setPlaylistFiles(playlists, !isSettled);

  writer.removeBad(missingBad);
  const newlyBad = rejects.filter(({ path, reason }) => badBefore.get(path)?.reason !== reason);
  writer.putBad(newlyBad.map((file) => ({ ...file, stamp: null })));

  return { outcome: 'done', unfinished: arriving.length > 0 };
}
