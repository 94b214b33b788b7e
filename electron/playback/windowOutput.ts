import { randomUUID } from 'node:crypto';
import type { InputOf } from '#shared/contract/index.ts';
import { AppError } from '#shared/errors.ts';
import type { Item } from '#shared/music.ts';
import { LEASE, type SpeakerItem, type SpeakerOrder } from '#shared/player.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { AudioRequest, OpenedAudio } from '../catalogue/source.ts';
import type { Leveller } from '../loudness/index.ts';
import type { Timers } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import { isNoAnswer } from '../platform/drives/noAnswer.ts';
import { toFailure } from '../platform/failures.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { Permit, Output } from './output.ts';

export interface PermittedFile extends Omit<OpenedAudio, 'release'> {
  /** Told how each read went. An audio element that gets no more bytes only waits. */
  onRead?: (fault: { error: unknown } | null) => void;
}

export interface WindowOutput extends Output {
  hear: (report: InputOf<'speaker.report'>) => void;
  /** The file at an address, for as long as it is permitted, made ready or being measured. */
  fileFor: (address: string) => PermittedFile | null;
}

interface Deps {
  clock: Timers;
  publish: Publish;
  desktop: Pick<Desktop, 'setMuted'>;
  catalogue: Catalogue;
  leveller: Leveller;
}

/** An item that the window has been given. */
interface Loaded {
  token: string;
  address: string;
  item: Item;
  album: Item[];
  file: OpenedAudio;
  /** Of the last read. */
  fault: { error: unknown } | null;
}

function unplayable(cause?: unknown): AppError {
  if (cause instanceof AppError) return cause;
  const why = isNoAnswer(cause) ? '\u00a0: son disque ne répond pas' : '';
  return new AppError('PLAYBACK_FAILED', `Impossible de lire cette chanson${why}`);
}

/** Plays files through the window's audio elements. The window is muted from here whenever it holds no lease. */
export function createWindowOutput({ clock, publish, desktop, catalogue, leveller }: Deps): WindowOutput {
  let current: (Loaded & { permit: Permit; positionMs: number }) | null = null;
  let next: Loaded | null = null;
  /** Set while `next` sounds and waits for its permit. It calls off the silence that is due if none comes. */
  let movedOn: Unsubscribe | null = null;
  let answeredAt = 0;
  let leased = false;

  async function order(what: SpeakerOrder): Promise<void> {
    publish('speaker.order', what);
  }

  function allowSound(allowed: boolean): void {
    leased = allowed;
    answeredAt = clock.monotonic();
    desktop.setMuted(!allowed);
  }

  function silence(): Promise<void> {
    allowSound(false);
    return order({ type: 'stop' });
  }

  async function open(item: Item, album: Item[], request: AudioRequest): Promise<Loaded> {
    const file = await catalogue
      .openAudio(item.uri, request)
      .catch((error: unknown) => Promise.reject(isNoAnswer(error) ? unplayable(error) : error));
    if (!file) throw unplayable();
    // Chapters of one file share an address, so that one element plays from one into the next.
    const token = randomUUID();
    const address = current?.file.path === file.path ? current.address : token;
    return { token, address, item, album, file, fault: null };
  }

  function forSpeaker({ token, address, item, album, file }: Loaded, positionMs: number): SpeakerItem {
    const gain = leveller.gainOf(item, album, file);
    return { token, address, span: file.span ?? null, durationMs: item.durationMs, positionMs, gain };
  }

  function measureWhatIsNear(): void {
    if (!current) return;
    const { item, album, permit } = current;
    leveller.want([item, ...(next ? [next.item] : []), ...(permit.upcoming ?? []), ...album]);
  }

  function takeNext(): Loaded | null {
    const taken = next;
    movedOn?.();
    movedOn = next = null;
    return taken;
  }

  function dropNext(): void {
    if (!next) return;
    void (movedOn ? silence() : order({ type: 'next', item: null }));
    takeNext()?.file.release();
  }

  leveller.measured.subscribe(() => {
    for (const loaded of [current, next])
      if (loaded) void order({ type: 'gain', token: loaded.token, gain: forSpeaker(loaded, 0).gain });
  });

  return {
    plays: catalogue.playsInWindow,
    async start(permit) {
      const { item, album = [], signal, positionMs, volume } = permit;
      const sounding = movedOn && next?.item.uri === item.uri && positionMs === 0 ? takeNext() : null;
      dropNext();
      const onArrival = (fraction: number): void => permit.report({ type: 'arriving', fraction });
      const loaded = sounding ?? (await open(item, album, { signal, positionMs, onArrival }));
      // From here on, `stop` releases the file.
      current = Object.assign(loaded, { permit, positionMs });
      signal.throwIfAborted();
      allowSound(true);
      await order({ type: 'start', ...forSpeaker(current, positionMs), volume });
      measureWhatIsNear();
    },
    async prepare({ item, album, signal }) {
      const follows = current;
      // What cannot be opened now is left to `start`, which says why.
      const loaded = await open(item, album, { signal, atHand: true }).catch(() => null);
      if (!loaded || loaded.file.arrival || signal.aborted || current !== follows)
        return loaded?.file.release();
      dropNext();
      next = loaded;
      signal.addEventListener('abort', () => {
        if (next === loaded) dropNext();
      });
      await order({ type: 'next', item: forSpeaker(loaded, 0) });
      measureWhatIsNear();
    },
    pause() {
      allowSound(false);
      return order({ type: 'pause' });
    },
    resume() {
      allowSound(true);
      return order({ type: 'resume' });
    },
    seek: (positionMs) => order({ type: 'seek', positionMs }),
    setVolume: (volume, overMs = 0) => order({ type: 'volume', volume, overMs }),
    async stop() {
      current?.file.release();
      current = null;
      if (movedOn) return;
      dropNext();
      await silence();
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
    hear({ token, state, positionMs, movedOnTo }) {
      if (current?.token !== token) return;
      current.positionMs = positionMs;
      allowSound(leased);
      if (next && next.token === movedOnTo) movedOn ??= clock.after(LEASE.lastsMs, dropNext);
      if (state === 'ended') current.permit.report({ type: 'ended' });
      // What was read before the drive failed is played out first.
      else if (state === 'failed' || (state === 'silent' && leased && current.fault))
        current.permit.report({ type: 'failed', failure: toFailure(unplayable(current.fault?.error)) });
      else current.permit.report({ type: 'progress', audible: leased && state === 'audible', positionMs });
    },
    fileFor(address) {
      const loaded = [current, next].find((candidate) => candidate?.address === address);
      if (!loaded) return leveller.fileFor(address);
      return { ...loaded.file, onRead: (fault) => void (loaded.fault = fault) };
    },
  };
}
