import type { Worker } from 'node:worker_threads';
import type { Timers } from '../../platform/clock.ts';
import { DRIVE_TIMEOUT, startDriveWorker } from '../../platform/drives/stalls.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import type { Unsubscribe } from '../../platform/signal.ts';
import { outermost } from '../nesting.ts';

/** Replaces all that the worker was watching. */
export interface WatchJob {
  roots: string[];
  /** Paths that do not answer. */
  avoided: string[];
  /** The app's data, which may lie in a family's folder and changes all the time. */
  ownFolder: string;
}

interface Deps {
  clock: Pick<Timers, 'after'>;
  log: Log;
  paths: Pick<Paths, 'data'>;
  /** The folders may no longer be as the index has them. */
  onChange: () => void;
}

/** Says when a scan is worth making. It does nothing until it is started. */
export interface Watcher {
  start: () => void;
  /** Asked as each scan begins, which takes in new directories and a drive that was plugged in again. */
  watch: (folders: { path: string }[], avoided: string[]) => void;
  /** Reports a change after this time, whether or not one is seen. Null calls off the last such request. */
  lookAgainIn: (ms: number | null) => void;
  close: () => Promise<unknown>;
}

export function createWatcher({ clock, log, paths, onChange }: Deps): Watcher {
  let isOn = false;
  let hasFolders = false;
  let worker: Worker | undefined;
  let callOff: Unsubscribe | undefined;

  function startWorker(): Worker {
    function forget(): void {
      if (worker === started) worker = undefined;
    }
    const started = startDriveWorker('library/watching/watch', {
      timeoutMs: () => DRIVE_TIMEOUT.job,
      onStall: forget,
    });
    started.on('message', onChange).on('exit', forget);
    started.on('error', (error) => log.warn('The folders are not watched until the next scan', error));
    started.unref();
    return started;
  }

  function lookAgainIn(ms: number | null): void {
    callOff?.();
    callOff = isOn && hasFolders && ms !== null ? clock.after(ms, onChange) : undefined;
  }

  return {
    start: () => void (isOn = true),
    watch(folders, avoided) {
      hasFolders = folders.length > 0;
      if (!isOn || (!hasFolders && !worker)) return;
      const roots = outermost(folders).map(({ path }) => path);
      (worker ??= startWorker()).postMessage({ roots, avoided, ownFolder: paths.data } satisfies WatchJob);
    },
    lookAgainIn,
    async close() {
      isOn = false;
      lookAgainIn(null);
      return worker?.terminate();
    },
  };
}
