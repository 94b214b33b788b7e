import pLimit from 'p-limit';
import type { Uri } from '#shared/music.ts';
import { SpotifyError } from '../failures.ts';
import { unlessAborted } from '../timeouts.ts';
import type { Api } from './client.ts';
import { deviceList, parsed, type PlaybackState, playbackState } from './shapes.ts';

const APP_TYPES = /^(computer|smartphone|tablet)$/i;

export interface Device {
  id: string;
  name: string;
  takesVolume: boolean;
  /** It is likely to be Spotify's own app. */
  isApp: boolean;
}

export interface Target {
  parentId: string;
  deviceId: string;
  /** A command that has not left when this aborts never does. */
  signal: AbortSignal;
}

/** The Web API's player calls. */
export interface PlayerApi {
  /** Those that take commands. */
  devices: (parentId: string) => Promise<Device[]>;
  state: (parentId: string, spender?: 'playing' | 'pausing') => Promise<PlaybackState>;
  /** With a `context`, the rest of that album or show follows the item. */
  play: (target: Target, uri: Uri, positionMs: number, context?: Uri) => Promise<void>;
  /** Goes out whatever is locked, and is tried only once. */
  pause: (target: Target) => Promise<void>;
  seek: (target: Target, positionMs: number) => Promise<void>;
  setVolume: (target: Target, volume: number) => Promise<void>;
}

export function createPlayerApi(api: Api): PlayerApi {
  // Spotify may run commands out of order, so each waits for the answer to the one before.
  const inTurn = pLimit(1);

  async function command(
    target: Target,
    action: string,
    query: Record<string, number> = {},
    body?: object,
  ): Promise<void> {
    const { parentId, deviceId, signal } = target;
    const sent = inTurn(() => {
      if (signal.aborted) throw new SpotifyError('cancelled');
      const spender = action === 'pause' ? 'pausing' : 'playing';
      return api({ parentId, spender }, 'PUT', `/me/player/${action}`, {
        query: { ...query, device_id: deviceId },
        body,
        repeatUntil: signal,
      });
    });
    await unlessAborted(sent, signal);
  }

  return {
    async devices(parentId) {
      const { devices } = parsed(
        deviceList,
        await api({ parentId, spender: 'playing' }, 'GET', '/me/player/devices'),
      );
      return devices.flatMap(({ id, name, type, is_restricted, supports_volume }) =>
        id && !is_restricted ? [{ id, name, takesVolume: supports_volume, isApp: APP_TYPES.test(type) }] : [],
      );
    },
    async state(parentId, spender = 'playing') {
      const query = { additional_types: 'episode' };
      return parsed(playbackState, await api({ parentId, spender }, 'GET', '/me/player', { query }));
    },
    play(target, uri, positionMs, context) {
      const what = context ? { context_uri: context, offset: { uri } } : { uris: [uri] };
      return command(target, 'play', {}, { ...what, position_ms: Math.round(positionMs) });
    },
    pause: (target) => command(target, 'pause'),
    seek: (target, positionMs) => command(target, 'seek', { position_ms: Math.round(positionMs) }),
    setVolume: (target, volume) => command(target, 'volume', { volume_percent: Math.floor(volume * 100) }),
  };
}
