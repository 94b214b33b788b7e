import { z } from 'zod';
import { kindNamed, type SpotifyKind } from '../addresses.ts';
import { SpotifyError } from '../failures.ts';

// Spotify drops fields without notice, so only what a thing cannot do without is required.

export function parsed<T>(shape: z.ZodType<T>, json: unknown): T {
  const result = shape.safeParse(json);
  if (!result.success) throw new SpotifyError('unreadable');
  return result.data;
}

const optional = <T>(shape: z.ZodType<T>) => shape.nullable().catch(null);

/** Nulls, and whatever else does not fit, are left out. */
const listOf = <T>(shape: z.ZodType<T>) =>
  z.array(optional(shape)).transform((list) => list.filter((each) => each !== null));

const id = z.string().regex(/^[0-9A-Za-z]+$/);
const named = z.object({ name: z.string() });
const total = optional(z.object({ total: z.number() }));

export const collection = z.object({
  type: z.preprocess(kindNamed, z.enum(['album', 'artist', 'playlist', 'show'])),
  id,
  name: z.string(),
  images: listOf(z.object({ url: z.string(), width: optional(z.number()) })).catch([]),
  artists: listOf(named).catch([]),
  publisher: optional(z.string()),
  genres: listOf(z.string()).catch([]),
  explicit: z.boolean().catch(false),
  total_tracks: optional(z.number()),
  total_episodes: optional(z.number()),
  total_chapters: optional(z.number()),
  items: total,
  tracks: total,
});

/** A local file has no id, and so does not fit. */
const recording = collection.pick({ id: true, name: true, images: true, artists: true }).extend({
  type: z.enum(['track', 'episode']),
  duration_ms: z.number().positive(),
  // A mark that has gone missing must not read as clean.
  explicit: z.boolean().catch(true),
  is_playable: z.boolean().catch(true),
  album: optional(collection),
  show: optional(collection),
  /** Null outside an audiobook. */
  chapter_number: optional(z.number()),
});

const chapter = z.looseObject({ type: z.literal('chapter') }).transform((raw) => ({
  ...raw,
  type: 'episode',
  show: raw.show ?? raw.audiobook,
  chapter_number: raw.chapter_number ?? 0,
}));

export const item = z.preprocess((raw) => chapter.safeParse(raw).data ?? raw, recording);

export const thing = z.union([item, collection]);
export type RawItem = z.infer<typeof item>;
export type RawCollection = z.infer<typeof collection>;
export type RawThing = RawItem | RawCollection;

/** A playlist wraps each item in a row. */
const row = z
  .object({ item: optional(item), track: optional(item) })
  .transform((both) => both.item ?? both.track);

export const page = z
  .object({ items: listOf(z.union([thing, row])), next: optional(z.string()) })
  .transform(({ items, next }) => ({ things: items.filter((each) => each !== null), more: next !== null }));

/** Only the page that was asked for is read: the reply may have other keys, which are not pages. */
export function searchResults(kind: SpotifyKind): z.ZodType<z.infer<typeof page>> {
  return z
    .record(z.string(), z.unknown())
    .transform((reply): unknown => reply[`${kind}s`] ?? { items: [] })
    .pipe(page);
}

export const profile = z
  .object({ id: z.string(), display_name: optional(z.string()), product: z.string().catch('premium') })
  .transform((me) => ({ name: me.display_name || me.id, premium: me.product === 'premium' }));

const device = z.object({
  id: optional(z.string()),
  name: z.string(),
  type: z.string().catch(''),
  is_restricted: z.boolean().catch(false),
  supports_volume: z.boolean().catch(true),
});

export const deviceList = z.object({ devices: listOf(device) });

export const playbackState = z
  .object({
    device,
    is_playing: z.boolean(),
    progress_ms: z.number().catch(0),
    currently_playing_type: optional(z.string()),
    item: optional(item.and(z.object({ linked_from: optional(z.object({ uri: z.string() })) }))),
  })
  .nullable();
export type PlaybackState = z.infer<typeof playbackState>;
