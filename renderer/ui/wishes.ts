import type { ChildRequest } from '#shared/contract/discovery.ts';
import { quoted } from '#shared/text.ts';

/** What follows « demande ». */
export function wishOf({ kind, text }: ChildRequest): string {
  if (kind === 'time') return 'plus de temps';
  if (kind === 'song') return text ? quoted(text) : 'une chanson';
  return text ? `l’histoire ${quoted(text)}` : 'une histoire';
}
