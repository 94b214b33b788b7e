import { setTimeout as sleep } from 'node:timers/promises';
import type { LibraryOverview, ScanProgress } from '#shared/contract/library.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { DRIVE_TIMEOUT, startDriveWorker } from '../../platform/drives/stalls.ts';
import { toFailure } from '../../platform/failures.ts';
import type { Publish } from '../../platform/handlers.ts';
import type { Log } from '../../platform/log.ts';
import { storedCorrections } from '../corrections.ts';
import type { IndexReader } from '../files/indexReader.ts';
import type { Folder } from '../folders/folder.ts';
import { AT_REST_MS, untilNextLook } from '../watching/pace.ts';
import type { Watcher } from '../watching/watcher.ts';
import type { ScanJob, ScanMessage, ScanResult } from './job.ts';
import { readAliases, saveMemory } from './saveMemory.ts';

/** During a long scan, the screens are told this often of what has been found so far. */
const REFRESH_EVERY_MS = 3000;
/** An automatic scan that reads fewer files is over before its progress could be read. */
const FEWEST_SHOWN = 50;
const CLOSING_TIMEOUT_MS = 1000;

interface Deps {
  db: FamilyDb;
  log: Log;
  publish: Publish;
  indexFile: string;
  familyFile: string;
  reader: IndexReader;
  watcher: Pick<Watcher, 'watch' | 'lookAgainIn'>;
  folders: () => Promise<Folder[]>;
  /** Awaited at the end of the first whole scan, and of each that has changed something. */
  onChanged: () => Promise<void>;
}

export interface Scanner {
  /** Scans now. A scan under way starts over, and keeps what it has put in the index. */
  request: () => void;
  /** Scans once the scan under way has ended. The parent is shown it only if it has much to read. */
  follow: () => void;
  /** Resolves once no scan is running. */
  idle: () => Promise<void>;
  /** Resolves once the scan has stopped. */
  cancel: () => Promise<void>;
  status: () => Pick<LibraryOverview, 'scan' | 'lastScan'>;
  close: () => Promise<void>;
}

type Ending =
  | Extract<ScanResult, { outcome: 'done' | 'cancelled' | 'postponed' }>
  | { outcome: 'failed'; message: string };

export function createScanner(deps: Deps): Scanner {
  const { db, log, publish, indexFile, familyFile, reader, watcher, folders, onChanged } = deps;
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  let progress: ScanProgress | null = null;
  let lastScan: LibraryOverview['lastScan'] = null;
  let running = Promise.resolve();
  let isRunning = false;
  let wanted: 'asked' | 'automatic' | null = null;
  let closed = false;
  let hasNews = true;
  let hasWritten = false;

  function show(latest: ScanProgress): void {
    if (!progress && (latest.total === null || latest.total < FEWEST_SHOWN)) return;
    if (!progress) publish('stale', ['library.']);
    publish('library.progress', (progress = latest));
  }

  function inWorker(job: ScanJob): Promise<ScanResult> {
    let unsaved: unknown;
    let refreshedAt = performance.now();
    return new Promise((resolve, reject) => {
      const worker = startDriveWorker('library/scan/scan', {
        timeoutMs: () => DRIVE_TIMEOUT.job,
        onStall: (path) => resolve({ outcome: 'stalled', path }),
      }).on('error', reject);
      worker.on('exit', () => reject(new Error('The scan ended without a result')));
      worker.on('message', (message: ScanMessage) => {
        hasNews ||= message.changed || 'save' in message;
        hasWritten ||= message.changed;
        if ('save' in message) {
          void saveMemory(db, message.save)
            .then(
              () => true,
              (error: unknown) => void (unsaved = error),
            )
            .then((saved) => worker.postMessage(saved));
          return;
        }
        const ended = 'result' in message;
        if (ended && unsaved) reject(unsaved);
        if (ended) resolve(message.result);
        if (closed) return;
        if (!ended) show(message.progress);
        if (message.changed && (ended || performance.now() - refreshedAt > REFRESH_EVERY_MS)) {
          refreshedAt = performance.now();
          // Playlists, favourites and the child's home show these files too, but can wait for the end.
          publish('stale', ended ? [''] : ['music.', 'library.']);
        }
      });
      worker.postMessage(job);
    });
  }

  async function scanOnce(
    automatic: boolean,
    mayRebuild: boolean,
    stalledAt: string[] = [],
  ): Promise<Ending> {
    const roots = await folders();
    const avoided = [
      ...stalledAt,
      ...roots.filter(({ presence }) => presence === 'stalled').map(({ path }) => path),
    ];
    if (!closed) watcher.watch(roots, avoided);
    const job = {
      indexFile,
      familyFile,
      automatic,
      cancelled,
      folders: roots,
      avoided,
      aliases: await readAliases(db),
      names: new Map(
        (await storedCorrections(db)).flatMap(({ albumId, title }) =>
          title ? [[albumId, title] as const] : [],
        ),
      ),
    };
    reader.ready();
    const result = await inWorker(job);
    if (result.outcome === 'stalled') {
      log.warn(`The scan goes on without ${result.path}, which does not answer`);
      return closed ? { outcome: 'cancelled' } : scanOnce(automatic, mayRebuild, [...stalledAt, result.path]);
    }
    if (result.outcome === 'damaged') {
      reader.markDamaged();
      if (!mayRebuild) throw new Error('The new file index is damaged too');
      log.warn('The file index is damaged: rebuilding it');
      return scanOnce(automatic, false);
    }
    if (result.outcome === 'failed') {
      log.error('The scan failed', result.cause);
      return { outcome: 'failed', message: result.failure.message };
    }
    if (hasNews && result.outcome === 'done' && !closed) {
      await onChanged();
      hasNews = false;
    }
    return result;
  }

  async function scanAndPlanNext(automatic: boolean): Promise<void> {
    const startedAt = performance.now();
    hasWritten = false;
    watcher.lookAgainIn(null);
    const ending = await scanOnce(automatic, true).catch((error: unknown): Ending => {
      log.error('The scan failed', error);
      return { outcome: 'failed', message: toFailure(error).message };
    });
    if (ending.outcome !== 'postponed') lastScan = ending.outcome === 'done' ? { outcome: 'done' } : ending;
    // What a parent has stopped does not start again unless a file changes.
    if (ending.outcome === 'cancelled') return;
    const isUnfinished = ending.outcome === 'postponed' || (ending.outcome === 'done' && ending.unfinished);
    // A scan that a parent asked for and that had files to read says nothing of what a mere look takes.
    const lookMs = automatic || !hasWritten ? performance.now() - startedAt : 0;
    watcher.lookAgainIn(isUnfinished ? AT_REST_MS : untilNextLook(lookMs));
  }

  async function scanWhileWanted(): Promise<void> {
    const outcomeBefore = lastScan?.outcome;
    isRunning = true;
    while (wanted) {
      const automatic = wanted === 'automatic';
      wanted = null;
      Atomics.store(cancelled, 0, 0);
      await scanAndPlanNext(automatic);
    }
    const isNews = progress !== null || lastScan?.outcome !== outcomeBefore;
    isRunning = false;
    progress = null;
    if (isNews && !closed) publish('stale', ['library.']);
  }

  function cancel(): Promise<void> {
    wanted = null;
    // A flag rather than `terminate`, which could stop the worker inside SQLite.
    Atomics.store(cancelled, 0, 1);
    return running;
  }

  return {
    request() {
      if (closed) return;
      void cancel();
      wanted = 'asked';
      if (!isRunning) running = scanWhileWanted();
      if (progress) return;
      progress = { done: 0, total: null };
      publish('stale', ['library.']);
    },
    follow() {
      if (closed) return;
      wanted ??= 'automatic';
      if (!isRunning) running = scanWhileWanted();
    },
    idle: () => running,
    cancel,
    status: () => ({ scan: progress, lastScan }),
    close() {
      closed = true;
      return Promise.race([cancel(), sleep(CLOSING_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
