import type { FSWatcher } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { avoid, entriesOf, isHidden, isLeftover, watchFolder } from '../../platform/drives/blocking.ts';
import { isInside } from '../nesting.ts';
import { isOfInterest } from '../scan/walk.ts';
import { REPORT } from './pace.ts';
import type { WatchJob } from './watcher.ts';

// Node's own watcher, as it alone makes its file calls on the caller's thread. chokidar and @parcel/watcher make
// theirs on the four that the process shares, which one drive that does not answer would take.

/** On Linux, Node's recursive mode watches each file apart, where each directory is enough. */
const SYSTEM_WATCHES_TREES = process.platform !== 'linux';

let watches: FSWatcher[] = [];
let firstChangeAt: number | undefined;
let timer: NodeJS.Timeout | undefined;

function report(): void {
  firstChangeAt = undefined;
  parentPort?.postMessage('changed');
}

function noteChange(): void {
  firstChangeAt ??= performance.now();
  const left = firstChangeAt + REPORT.atMostMs - performance.now();
  clearTimeout(timer);
  timer = setTimeout(report, Math.max(0, Math.min(REPORT.afterQuietMs, left)));
}

function* watchesOn(dir: string, ownFolder: string): Generator<FSWatcher> {
  /** Whatever comes, goes or is renamed may be a directory. */
  function matters(event: string, name: string): boolean {
    if (
      isInside(join(dir, name), ownFolder) ||
      name.split(sep).some((part) => isHidden(part) || isLeftover(part))
    )
      return false;
    return event === 'rename' || isOfInterest(basename(name));
  }
  try {
    yield watchFolder(dir, SYSTEM_WATCHES_TREES, (event, name) => {
      if (name === null || matters(event, name)) noteChange();
    });
    if (SYSTEM_WATCHES_TREES) return;
    for (const { kind, path } of entriesOf(dir)) if (kind === 'folder') yield* watchesOn(path, ownFolder);
  } catch {
    // It has gone, or the system has no watch left to give: the periodic look covers it.
  }
}

parentPort?.on('message', ({ roots, avoided, ownFolder }: WatchJob) => {
  avoid((path) => avoided.some((location) => isInside(path, location)));
  const former = watches;
  watches = roots.flatMap((root) => [...watchesOn(root, ownFolder)]);
  for (const watch of former) watch.close();
});
