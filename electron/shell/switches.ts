import { type SystemClock, systemClock } from '../platform/clock.ts';
import type { Environment } from '../platform/feature.ts';

/** Emitted on Electron's `app` by a test that is attached to main, with a `ClockShift`. */
export const SHIFT_CLOCK = 'shift-clock';

export interface ClockShift {
  wallMs: number;
  monotonicMs: number;
}

/** What tests and the demo may change from outside. The packaged app ignores it all. */
export function readSwitches(
  packaged: boolean,
  variables: NodeJS.ProcessEnv,
  app?: NodeJS.EventEmitter,
): { environment: Environment; system: SystemClock } {
  if (packaged) return { environment: { packaged, spotifyUrl: null }, system: systemClock };

  const {
    RITOURNELLE_SPOTIFY_URL: spotifyUrl,
    RITOURNELLE_PODCASTS_URL: podcastsUrl,
    RITOURNELLE_NOW: now,
  } = variables;
  const lead: ClockShift = { wallMs: Date.parse(now ?? '') - systemClock.wall() || 0, monotonicMs: 0 };
  app?.on(SHIFT_CLOCK, ({ wallMs, monotonicMs }: ClockShift) => {
    lead.wallMs += wallMs;
    lead.monotonicMs += monotonicMs;
  });
  return {
    environment: { packaged, spotifyUrl: spotifyUrl || null, podcastsUrl },
    system: {
      ...systemClock,
      wall: () => systemClock.wall() + lead.wallMs,
      monotonic: () => systemClock.monotonic() + lead.monotonicMs,
    },
  };
}
