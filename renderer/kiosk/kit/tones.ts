import { stableHash } from '#shared/text.ts';

const PASTELS = ['sun', 'sky', 'rose', 'mint', 'lilac', 'coral'] as const;
export type Tone = (typeof PASTELS)[number] | 'white' | 'leaf';

export function toneOf(name: string): Tone {
  return PASTELS[stableHash(name) % PASTELS.length] ?? 'sun';
}
