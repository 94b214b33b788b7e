import { type Entry, schemeOf, type Uri } from '#shared/music.ts';
import { PODCAST_SCHEME } from '#shared/podcasts.ts';
import type { Refusal } from '#shared/rules.ts';

/** At every level, a child has only the podcasts that a parent gave them, less what is explicit or awaits review. */
export function showRefusal(entry: Entry, approvals: { has: (uri: Uri) => boolean }): Refusal | null {
  if (schemeOf(entry.uri) !== PODCAST_SCHEME) return null;
  if (entry.explicit) return { reason: 'explicit' };
  const [show = entry.uri] = entry.within;
  if (!approvals.has(show)) return { reason: 'notApproved' };
  const isHeld = entry.kind === 'episode' && entry.held && !approvals.has(entry.uri);
  return isHeld ? { reason: 'notReviewed' } : null;
}
