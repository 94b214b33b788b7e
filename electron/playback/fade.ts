import { SECOND } from '#shared/calendar.ts';

/** How long the sound takes to fall silent, or to come down to a lower ceiling. */
export const FADE_MS = 5 * SECOND;
const STEP_MS = { shortest: 50, longest: 500 };

/** What the rules are about to do to the sound. Ceilings go from 0 to 1. */
export interface Outlook {
  silentInMs: number;
  ceiling: number;
  nextCeiling: number;
  nextCeilingInMs: number;
}

export interface VolumeStep {
  /** Of the listener's own volume. */
  share: number;
  /** The time in which to reach it. Zero outside a fade. */
  overMs: number;
  nextInMs: number;
}

/** From 1 when a fade begins to 0 when it is due. */
const yetToFade = (dueInMs: number): number => Math.max(0, Math.min(1, dueInMs / FADE_MS));

/** Each step aims at where the volume must be when it ends, so that an output which can only jump is never late. */
export function volumeStep({ silentInMs, ceiling, nextCeiling, nextCeilingInMs }: Outlook): VolumeStep {
  const lowest = Math.min(ceiling, nextCeiling);
  const dueInMs = Math.min(silentInMs, lowest < ceiling && nextCeilingInMs > 0 ? nextCeilingInMs : Infinity);
  const overMs = dueInMs > FADE_MS ? 0 : Math.max(STEP_MS.shortest, Math.min(STEP_MS.longest, dueInMs));
  const under = lowest + (ceiling - lowest) * yetToFade(nextCeilingInMs - overMs);
  // Squared, since the ear hears a straight line as a sudden drop at its end.
  const share = under * yetToFade(silentInMs - overMs) ** 2;
  return { share, overMs, nextInMs: overMs > 0 ? overMs : dueInMs - FADE_MS };
}
