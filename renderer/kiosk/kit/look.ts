import { READING_AGE } from '#shared/session.ts';
import { stableHash } from '#shared/text.ts';
import { useChild } from '../../core/session.ts';

const PASTELS = ['sun', 'sky', 'rose', 'mint', 'lilac', 'coral'] as const;
export type Tone = (typeof PASTELS)[number] | 'white' | 'leaf';

export function toneOf(name: string): Tone {
  return PASTELS[stableHash(name) % PASTELS.length] ?? 'sun';
}

/** Too young to read, or of unknown age: pictures come first, and targets are larger. */
export function useLittle(): boolean {
  return (useChild()?.age ?? 0) < READING_AGE;
}
