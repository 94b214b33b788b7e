import { type Collection, coverUrl, type Entry, type Item } from '#shared/music.ts';
import { isNamedExplicit } from '../../catalogue/explicitNames.ts';
import type { RawCollection, RawItem, RawThing } from '../api/shapes.ts';

const COVER_WIDTH = 300;

/** Turns a picture's address into the key that `cover` takes. */
type KeyOf = (url: string) => string;

function described(raw: RawThing, keyOf: KeyOf) {
  const offBy = ({ width }: RawThing['images'][number]): number =>
    Math.abs((width ?? COVER_WIDTH) - COVER_WIDTH - 50);
  const [image] = raw.images.toSorted((a, b) => offBy(a) - offBy(b));
  return {
    uri: `spotify:${raw.type}:${raw.id}`,
    title: raw.name,
    artists: raw.artists.map(({ name }) => name),
    explicit: raw.explicit || isNamedExplicit(raw.name),
    parentsOnly: false,
    cover: image ? coverUrl('spotify', keyOf(image.url)) : null,
    emoji: null,
  };
}

function toCollection(raw: RawCollection, keyOf: KeyOf): Collection {
  const common = described(raw, keyOf);
  const credited = raw.type === 'artist' ? raw.name : raw.publisher;
  return {
    ...common,
    kind: raw.type,
    artists: credited ? [credited] : common.artists,
    genres: raw.genres,
    within: [],
    available: true,
    total:
      raw.total_tracks ??
      raw.total_episodes ??
      raw.total_chapters ??
      (raw.items ?? raw.tracks)?.total ??
      null,
    mosaic: [],
  };
}

function toItem(raw: RawItem, keyOf: KeyOf): Item {
  const own = described(raw, keyOf);
  const release = raw.album ?? raw.show;
  const holder = release && toCollection(release, keyOf);
  return {
    ...own,
    kind: raw.type,
    artists: own.artists.length > 0 ? own.artists : (holder?.artists ?? []),
    explicit: own.explicit || raw.show?.explicit === true,
    cover: own.cover ?? holder?.cover ?? null,
    genres: holder?.genres ?? [],
    // Never a playlist: approving one must not cover what is added to it later.
    within: holder ? [holder.uri] : [],
    available: raw.is_playable,
    album: holder?.title ?? null,
    durationMs: raw.duration_ms,
  };
}

export function toEntry(raw: RawThing, keyOf: KeyOf): Entry {
  return 'duration_ms' in raw ? toItem(raw, keyOf) : toCollection(raw, keyOf);
}
