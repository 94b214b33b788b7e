import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import type { ConnectDevice } from '#shared/spotify.ts';
import { quoted } from '#shared/text.ts';
import type { EventLog } from '../../household/eventLog.ts';
import type { Notices } from '../../household/notices.ts';
import type { Clock } from '../../platform/clock.ts';
import type { PlayerApi } from '../api/playerApi.ts';
import { isBecause } from '../failures.ts';
import { delayOn, within } from '../timeouts.ts';

/** Each wait is half the time gone by, within these bounds. */
const WAIT_MS = { least: SECOND, most: MINUTE } as const;
export const TELL_PARENT_AFTER_MS = 20 * SECOND;
/** By then, what the device plays may well be someone's own choice. */
const GIVE_UP_AFTER_MS = HOUR;
/** A dead network must not hold up the pause that follows a look, nor the local music that comes next. */
const ANSWER_MS = 2 * SECOND;
/** A play that Spotify has yet to show may still start for this long. */
const LATE_START_MS = 5 * SECOND;

export interface PauseOrder {
  parentId: string;
  device: ConnectDevice;
  /** What Spotify last showed: the item `justNow`, the item `earlier`, or `never` since it was asked for. */
  seen: 'justNow' | 'earlier' | 'never';
}

/** Pauses Connect devices, and keeps at it until Spotify shows them silent. It outlives the item and its listener. */
export interface DevicePauses {
  /** Resolves after the first try. */
  pause: (order: PauseOrder) => Promise<void>;
  /** A new play is about to leave for this device, and must not be paused. */
  callOff: (order: Pick<PauseOrder, 'parentId' | 'device'>) => void;
  /** No further try is possible, for this account or for all: the parent is told of what may still be playing. */
  abandon: (parentId?: string) => void;
}

interface Deps {
  playerApi: PlayerApi;
  clock: Clock;
  eventLog: EventLog;
  notices: Pick<Notices, 'post' | 'withdraw'>;
}

interface Pending extends PauseOrder {
  since: number;
  /** Spotify took the last pause, and has shown nothing to the contrary. */
  accepted: boolean;
  told: boolean;
  wanted: AbortController;
}

/** A device's id changes from time to time; its name does not. */
const keyOf = ({ parentId, device }: Pick<PauseOrder, 'parentId' | 'device'>): string =>
  `spotify-pause:${parentId}:${device.name}`;

export function createDevicePauses({ playerApi, clock, eventLog, notices }: Deps): DevicePauses {
  const pending = new Map<string, Pending>();
  const ageOf = ({ since }: Pending): number => clock.now() - since;

  /** The notice goes once the device is silent; the log keeps that it may have played on. */
  function tellParent(order: Pending): void {
    if (order.told) return;
    order.told = true;
    const summary = `Spotify n’a pas confirmé la pause de ${quoted(order.device.name)}.`;
    eventLog.record({ kind: 'error_api', summary, parentId: order.parentId });
    const format = { dateStyle: 'long', timeStyle: 'short', timeZone: clock.timeZone() } as const;
    notices.post({
      key: keyOf(order),
      level: 'warning',
      title: `${quoted(order.device.name)} joue peut-être encore`,
      message: `Spotify n’a pas confirmé la pause demandée le ${new Date(order.since).toLocaleString('fr-FR', format)}. L’appareil a pu enchaîner sur n’importe quel titre, même explicite\u00a0: arrêtez-le à la main ou depuis l’application Spotify.`,
    });
  }

  function drop(key: string): void {
    pending.get(key)?.wanted.abort();
    pending.delete(key);
  }

  /** Spotify pauses whichever device is playing, so look first: it may by now be the parent's phone. */
  async function look({ parentId, device }: Pending): Promise<'playing' | 'silent' | 'unknown'> {
    const state = await within(ANSWER_MS, 'offline', playerApi.state(parentId, 'pausing')).catch(
      () => undefined,
    );
    if (state === undefined) return 'unknown';
    const isThere = state?.device.id === device.id || state?.device.name === device.name;
    return isThere && state.is_playing ? 'playing' : 'silent';
  }

  /** Whether the device is known to be silent. */
  async function tryOnce(order: Pending, looksFirst: boolean): Promise<boolean> {
    const { parentId, device, wanted } = order;
    const found = looksFirst ? await look(order) : 'unknown';
    if (found === 'silent') return order.seen !== 'never' || ageOf(order) >= LATE_START_MS;
    const acceptedBefore = order.accepted && found === 'unknown';
    order.accepted = false;
    try {
      await within(
        ANSWER_MS,
        'offline',
        playerApi.pause({ parentId, deviceId: device.id, signal: wanted.signal }),
      );
      order.accepted = true;
      return false;
    } catch (error) {
      // Spotify refuses a pause that is already in effect.
      return acceptedBefore && isBecause(error, 'refused');
    }
  }

  function confirm(order: Pending): void {
    if (order.wanted.signal.aborted) return;
    drop(keyOf(order));
    notices.withdraw(keyOf(order));
  }

  async function insist(order: Pending): Promise<void> {
    const { signal } = order.wanted;
    while (ageOf(order) < GIVE_UP_AFTER_MS) {
      await delayOn(clock, Math.min(WAIT_MS.most, Math.max(WAIT_MS.least, ageOf(order) / 2)), signal);
      if (await tryOnce(order, true)) return confirm(order);
      if (signal.aborted) return;
      if (ageOf(order) >= TELL_PARENT_AFTER_MS) tellParent(order);
    }
    tellParent(order);
    drop(keyOf(order));
  }

  return {
    async pause(asked) {
      const order = {
        ...asked,
        since: clock.now(),
        accepted: false,
        told: false,
        wanted: new AbortController(),
      };
      drop(keyOf(order));
      pending.set(keyOf(order), order);
      if (await tryOnce(order, order.seen === 'earlier')) confirm(order);
      // It rejects only when it is called off.
      else insist(order).catch(() => {});
    },
    callOff: (order) => drop(keyOf(order)),
    abandon(parentId) {
      for (const [key, order] of pending) {
        if (parentId && order.parentId !== parentId) continue;
        if (!order.accepted || ageOf(order) > ANSWER_MS) tellParent(order);
        drop(key);
      }
    },
  };
}
