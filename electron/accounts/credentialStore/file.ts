import { SECOND } from '#shared/calendar.ts';
import type { Log } from '../../platform/log.ts';
import { createSignal, type Subscribable } from '../../platform/signal.ts';
import { type CredentialState, NO_CREDENTIALS, readCredentialFile, writeCredentialFile } from './format.ts';
import { markLockUnsaved } from './location.ts';
import type { TimeSource } from './stopwatch.ts';
import { resumeWaits, type Waits } from './waits.ts';

const TRY_AGAIN_MS = SECOND;

export type CredentialChange = (state: CredentialState) => Partial<CredentialState>;

export interface CredentialFile {
  /** False when the file was missing or damaged at start. */
  wasFound: boolean;
  state: () => CredentialState;
  waits: Waits;
  /** Throws, and changes nothing, when the file cannot be written. */
  save: (change: CredentialChange) => void;
  /** Holds at once, and is written as soon as it can be: a full disk must not stop a lock or an unlock. */
  note: (change?: CredentialChange) => void;
  /** Takes in a password that the last-resort command has set while the app was running. */
  catchUp: () => void;
  forcedReset: Subscribable;
  /** A last try at what is not yet written. */
  close: () => void;
}

export function openCredentialFile(file: string, time: TimeSource, log: Log): CredentialFile {
  const found = readCredentialFile(file);
  let state = found ?? NO_CREDENTIALS;
  let lastResetAt = state.forcedReset?.at;
  const waits = resumeWaits(state.waits, time);
  const forcedReset = createSignal();
  let retrying: NodeJS.Timeout | undefined;

  function catchUp(): void {
    const onDisk = readCredentialFile(file);
    const reset = onDisk?.forcedReset;
    if (!reset || reset.at === lastResetAt) return;
    lastResetAt = reset.at;
    state = { ...state, parents: onDisk.parents, remembered: null, forcedReset: reset };
    for (const { id } of state.parents) waits.forget({ kind: 'password', ownerId: id });
    forcedReset.emit();
  }

  function changed(change?: CredentialChange): CredentialState {
    catchUp();
    return { ...state, ...change?.(state), waits: waits.stored() };
  }

  function write(next: CredentialState): void {
    writeCredentialFile(file, next);
    clearInterval(retrying);
    retrying = undefined;
  }

  function note(change?: CredentialChange): void {
    state = changed(change);
    try {
      write(state);
    } catch (error) {
      if (!retrying) log.error('Could not write the credential file', error);
      // A real timer, as it waits for the disk and no rule depends on it.
      retrying ??= setInterval(() => note(), TRY_AGAIN_MS).unref();
      if (state.locked) markLock();
    }
  }

  function markLock(): void {
    try {
      markLockUnsaved(file);
    } catch {
      // There is no file, which starts locked too; or the disk takes no change at all.
    }
  }

  return {
    wasFound: found !== null,
    state: () => state,
    waits,
    save(change) {
      const next = changed(change);
      write(next);
      state = next;
    },
    note,
    catchUp,
    forcedReset,
    close() {
      if (retrying) note();
      clearInterval(retrying);
    },
  };
}
