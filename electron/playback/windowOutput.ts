import { randomUUID } from 'node:crypto';
import type { InputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import { LEASE, type SpeakerOrder } from '#shared/player.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { OpenedAudio } from '../catalogue/source.ts';
import type { Timers } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import { isNoAnswer } from '../platform/drives/noAnswer.ts';
import { toFailure } from '../platform/failures.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Permit, Output } from './output.ts';

export interface PermittedFile extends Omit<OpenedAudio, 'release'> {
  /** Told how each read went. An audio element that gets no more bytes only waits. */
  onRead?: (fault: { error: unknown } | null) => void;
}

export interface WindowOutput extends Output {
  hear: (report: InputOf<'speaker.report'>) => void;
  /** The file behind a token, for as long as its permit lasts. */
  fileFor: (token: string) => PermittedFile | null;
}

interface Deps {
  clock: Timers;
  publish: Publish;
  desktop: Pick<Desktop, 'setMuted'>;
  catalogue: Catalogue;
}

interface Playing {
  token: string;
  file: OpenedAudio;
  permit: Permit;
  positionMs: number;
  /** Of the last read. */
  fault: { error: unknown } | null;
}

function unplayable(cause?: unknown): AppError {
  if (cause instanceof AppError) return cause;
  const why = isNoAnswer(cause) ? '\u00a0: son disque ne répond pas' : '';
  return new AppError('PLAYBACK_FAILED', `Impossible de lire cette chanson${why}`);
}

/** Plays files through the window's audio element. The window is muted from here whenever it holds no lease. */
export function createWindowOutput({ clock, publish, desktop, catalogue }: Deps): WindowOutput {
  let current: Playing | null = null;
  let answeredAt = 0;
  let leased = false;

  const spanStartMs = (): number => current?.file.span?.startMs ?? 0;

  async function order(what: SpeakerOrder): Promise<void> {
    publish('speaker.order', what);
  }

  function allowSound(allowed: boolean): void {
    leased = allowed;
    answeredAt = clock.monotonic();
    desktop.setMuted(!allowed);
  }

  return {
    plays: catalogue.playsInWindow,
    async start(permit) {
      const { item, signal, positionMs, volume } = permit;
      const onArrival = (fraction: number): void => permit.report({ type: 'arriving', fraction });
      const file = await catalogue
        .openAudio(item.uri, { signal, positionMs, onArrival })
        .catch((error: unknown) => Promise.reject(isNoAnswer(error) ? unplayable(error) : error));
      if (!file) throw unplayable();
      // From here on, `stop` releases the file.
      current = { token: randomUUID(), file, permit, positionMs, fault: null };
      signal.throwIfAborted();
      allowSound(true);
      await order({ type: 'start', token: current.token, positionMs: spanStartMs() + positionMs, volume });
    },
    pause() {
      allowSound(false);
      return order({ type: 'pause' });
    },
    resume() {
      allowSound(true);
      return order({ type: 'resume' });
    },
    seek: (positionMs) => order({ type: 'seek', positionMs: spanStartMs() + positionMs }),
    setVolume: (volume) => order({ type: 'volume', volume }),
    stop() {
      current?.file.release();
      current = null;
      allowSound(false);
      return order({ type: 'stop' });
    },
    renewLease() {
      if (!current || !leased) return;
      // A hung page cannot pause itself, and its sound plays on in another thread.
      if (clock.monotonic() - answeredAt >= LEASE.lastsMs) {
        desktop.setMuted(true);
        current.permit.report({ type: 'progress', audible: false, positionMs: current.positionMs });
      }
      void order({ type: 'lease' });
    },
    hear({ token, state, positionMs: inFileMs }) {
      if (current?.token !== token) return;
      const positionMs = Math.max(0, inFileMs - spanStartMs());
      current.positionMs = positionMs;
      allowSound(leased);
      if (state === 'ended' || inFileMs >= (current.file.span?.endMs ?? Infinity))
        current.permit.report({ type: 'ended' });
      // What was read before the drive failed is played out first.
      else if (state === 'failed' || (state === 'silent' && leased && current.fault))
        current.permit.report({ type: 'failed', failure: toFailure(unplayable(current.fault?.error)) });
      else current.permit.report({ type: 'progress', audible: leased && state === 'audible', positionMs });
    },
    fileFor(token) {
      const playing = current;
      if (playing?.token !== token) return null;
      return { ...playing.file, onRead: (fault) => void (playing.fault = fault) };
    },
  };
}
