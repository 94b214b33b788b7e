import { type Entry, isItem, MOSAIC_SIZE, type Uri } from '#shared/music.ts';
import type { Refusal } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import type { Vetted } from '#shared/vetted.ts';
import { remembered } from '../platform/remembered.ts';
import { contentFilter, type ContentRules } from './contentFilter.ts';
import type { MomentFilter } from './momentFilter.ts';
import type { Grants } from './grants.ts';

export type ChildRules = Omit<ContentRules, keyof Grants> & Grants;

/** One listener's rules at one instant. Ask for a new gate for each reply and each play. */
export interface Gate {
  listener: Listener;
  /** What a child's gate decides from, for `verdict.ts`. Null for a parent, and when they cannot be read. */
  rules: ChildRules | null;
  strict: boolean;
  /** What a parent approved, one by one or in a playlist. */
  approved: ReadonlySet<Uri>;
  refusal: (entry: Entry) => Refusal | null;
  /** While a moment narrows what may be played: its part of `refusal`, which is cheap to ask. */
  inMoment?: MomentFilter;
  /** A child's collection loses its count and mosaic, unless its `contents` are given to make them again from. */
  vet: <T extends Entry>(entry: T, contents?: Entry[]) => Vetted<T> | null;
  vetAll: <T extends Entry>(entries: T[]) => Vetted<T>[];
}

function stamp<T extends Entry>(entry: T): Vetted<T> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the one place where an entry becomes vetted
  return entry as Vetted<T>;
}

function gate(listener: Listener, refusal: Gate['refusal'], rules: ChildRules | null): Gate {
  function vet<T extends Entry>(entry: T, contents?: Entry[]): Vetted<T> | null {
    if (refusal(entry)) return null;
    if (isItem(entry) || (listener.role === 'parent' && !contents)) return stamp(entry);

    const allowed = contents?.filter((held) => !refusal(held));
    const covers = new Set(allowed?.flatMap((held) => held.cover ?? []));
    // A picture that was, or may have been, taken from a forbidden item goes with it.
    const composite = listener.role === 'child' && (entry.kind === 'playlist' || entry.kind === 'folder');
    const borrowed = contents?.some((held) => held.cover === entry.cover) && !covers.has(entry.cover ?? '');
    return stamp({
      ...entry,
      cover: composite || borrowed ? null : entry.cover,
      total: allowed?.length ?? null,
      mosaic: [...covers.values().take(MOSAIC_SIZE)],
    });
  }
  return {
    listener,
    rules,
    strict: listener.role === 'child' && (rules === null || rules.level === 'strict'),
    approved: rules?.approved ?? new Set(),
    refusal,
    vet,
    vetAll: (entries) => entries.flatMap((entry) => vet(entry) ?? []),
  };
}

export function parentGate(listener: Listener & { role: 'parent' }): Gate {
  return gate(listener, () => null, null);
}

/** With no rules, because they could not be read, it refuses everything. A moment only narrows what they allow. */
export function childGate(listener: Listener, rules: ChildRules | null, inMoment?: MomentFilter): Gate {
  if (!rules) return gate(listener, () => ({ reason: 'unreadableRules' }), null);
  const byRules = contentFilter(rules);
  const refusal: Gate['refusal'] = (entry) =>
    byRules(entry) ?? (inMoment?.(entry) === false ? { reason: 'moment' } : null);
  // A long list is judged for its rows, then again for its count and mosaic.
  return { ...gate(listener, remembered(refusal), rules), inMoment };
}
