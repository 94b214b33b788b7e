import type { SystemClock } from '#electron/platform/clock.ts';
import type { InputOf } from '#shared/contract/index.ts';
import { LEASE, type SpeakerItem, type SpeakerOrder } from '#shared/player.ts';

interface Wiring {
  clock: SystemClock;
  report: (report: InputOf<'speaker.report'>) => void;
  /** The permitted file's path, which for a fake source is the item's URI, and its length. */
  resolve: (address: string) => { name: string; durationMs: number };
}

/** Stands for the window's audio elements, and notes all that came out of it. */
export function fakeSpeaker({ clock, report, resolve }: Wiring) {
  function load({ token, address, span, positionMs, gain }: SpeakerItem) {
    const { name, durationMs } = resolve(address);
    return { token, name, durationMs: span ? span.endMs - span.startMs : durationMs, span, positionMs, gain };
  }

  let loaded: ReturnType<typeof load> | null = null;
  let next: ReturnType<typeof load> | null = null;
  let wanted = false;
  let leaseEndsAt = 0;
  let countedAt = 0;
  let stopReporting = () => {};

  const speaker = {
    /** One stretch of sound after another, with the wall time at which each ended. */
    heard: [] as { name: string; ms: number; until: number }[],
    volume: 0,
    muted: true,
    /** The file is slow to come: nothing sounds, and the position stands still. */
    buffering: false,
    /** The page has hung: it hears no order and sends no report, and its sound goes on. */
    hung: false,
    sounding: () => (isRunning() && !speaker.muted ? loaded!.name : null),
    loaded: () => loaded,
    /** What it would move on to by itself. */
    next: () => next?.name ?? null,
    /** How many items it has loaded with a gap before them. */
    coldStarts: 0,
    heardMs() {
      count();
      return speaker.heard.reduce((sum, { ms }) => sum + ms, 0);
    },
    names: () => [...new Set(speaker.heard.map(({ name }) => name))],
    setMuted(muted: boolean) {
      count();
      speaker.muted = muted;
    },
    obey(order: SpeakerOrder) {
      count();
      if (speaker.hung) return;
      if (order.type === 'measure') return;
      if (order.type === 'next') return void (next = order.item && load(order.item));
      if (order.type === 'gain') {
        for (const item of [loaded, next]) if (item?.token === order.token) item.gain = order.gain;
        return;
      }
      if (order.type === 'start' && order.token !== loaded?.token) {
        [loaded, next] = [load(order), null];
        speaker.coldStarts += 1;
      }
      if ('volume' in order) speaker.volume = order.volume;
      if (order.type === 'seek' && loaded) loaded.positionMs = order.positionMs;
      if (['start', 'resume', 'lease'].includes(order.type)) leaseEndsAt = clock.monotonic() + LEASE.lastsMs;
      if (['start', 'resume', 'pause', 'stop'].includes(order.type))
        wanted = order.type === 'start' || order.type === 'resume';
      if (order.type === 'stop') loaded = next = null;
      if (order.type !== 'lease') queueMicrotask(tell);
    },
  };

  function isRunning() {
    return (
      loaded !== null && wanted && !speaker.buffering && (speaker.hung || clock.monotonic() < leaseEndsAt)
    );
  }

  function count() {
    const ms = clock.monotonic() - countedAt;
    countedAt = clock.monotonic();
    if (!loaded || !isRunning() || ms === 0) return;
    loaded.positionMs += ms;
    if (!speaker.muted) speaker.heard.push({ name: loaded.name, ms, until: clock.wall() });
  }

  function tell() {
    count();
    stopReporting();
    if (!loaded) return;
    const { token, positionMs, durationMs } = loaded;
    if (positionMs >= durationMs && next && isRunning() && !speaker.hung) {
      [loaded, next] = [next, null];
      report({ token, positionMs, state: 'ended', movedOnTo: loaded.token });
      return tell();
    }
    if (wanted) stopReporting = clock.after(Math.max(1, Math.min(1000, durationMs - positionMs)), tell);
    if (!speaker.hung)
      report({
        token,
        positionMs,
        state: positionMs >= durationMs ? 'ended' : isRunning() ? 'audible' : 'silent',
      });
  }

  return speaker;
}
