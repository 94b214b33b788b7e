import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { LEASE } from '#shared/player.ts';
import type { Timers } from '../platform/clock.ts';
import { toFailure } from '../platform/failures.ts';
import type { Log } from '../platform/log.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { NextPermit, Permit, Output } from './output.ts';

/** Commands never reject: a failure reaches the permit's `report`. */
export interface OutputDriver {
  addOutput: (output: Output) => void;
  /** Sounds the permit until its signal aborts. */
  load: (permit: Permit) => Promise<void>;
  /** Does nothing unless the output that sounds now can play that item too. */
  prepare: (next: NextPermit) => Promise<void>;
  pause: () => Promise<void>;
  resume: () => Promise<void>;
  seek: (positionMs: number) => Promise<void>;
  setVolume: Output['setVolume'];
  /** Resolves once every command so far has been carried out. */
  settled: () => Promise<void>;
}

/** Holds one permit at a time: gives its output one command at a time, and a lease while it may sound. */
export function createOutputDriver({ clock, log }: { clock: Timers; log: Log }): OutputDriver {
  const outputs: Output[] = [];
  const inTurn = pLimit(1);
  const latest = new Map<string, symbol>();
  let loaded: { permit: Permit; output: Output } | null = null;
  let revokeLease: Unsubscribe = () => {};

  /** A command is dropped if its permit has gone, or a later one of its kind has come, before its turn. */
  function command(kind: string, run: (output: Output) => Promise<void>): Promise<void> {
    if (!loaded) return Promise.resolve();
    const { permit, output } = loaded;
    const ticket = Symbol(kind);
    latest.set(kind, ticket);
    return inTurn(async () => {
      if (permit.signal.aborted || latest.get(kind) !== ticket) return;
      try {
        await run(output);
      } catch (error) {
        if (permit.signal.aborted) return;
        if (!(error instanceof AppError)) log.error(`The output failed to ${kind}`, error);
        permit.report({ type: 'failed', failure: toFailure(error) });
      }
    });
  }

  function lease(output: Output): void {
    revokeLease();
    revokeLease = clock.every(LEASE.renewMs, () => output.renewLease());
    output.renewLease();
  }

  return {
    addOutput: (output) => void outputs.push(output),
    async load(permit) {
      const output = outputs.find((candidate) => candidate.plays(permit.item.uri));
      if (!output) throw new AppError('PLAYBACK_FAILED', 'Impossible de lire cette chanson');
      permit.signal.throwIfAborted();
      let started = false;
      loaded = { permit, output };
      permit.signal.addEventListener('abort', () => {
        revokeLease();
        loaded = null;
        void inTurn(async () => {
          if (started)
            await output.stop().catch((error: unknown) => log.error('The output failed to stop', error));
        });
      });
      await command('start', () => {
        started = true;
        const starting = output.start(permit);
        lease(output);
        return starting;
      });
    },
    async prepare(next) {
      if (loaded?.output.plays(next.item.uri)) await loaded.output.prepare?.(next);
    },
    pause() {
      revokeLease();
      return command('play or pause', (output) => {
        revokeLease();
        return output.pause();
      });
    },
    resume: () =>
      command('play or pause', (output) => {
        lease(output);
        return output.resume();
      }),
    seek: (positionMs) => command('seek', (output) => output.seek(positionMs)),
    setVolume: (volume, overMs) => command('set the volume', (output) => output.setVolume(volume, overMs)),
    settled: () => inTurn(() => undefined),
  };
}
