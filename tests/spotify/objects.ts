import type { Playlist, Recording, Thing } from './catalogue.ts';
import { type Answer, ok, type Received, refusal } from './exchange.ts';

/** Spotify's JSON for a thing, less every field that it removed in February 2026. */
export function objectOf(thing: Thing, base: string): object {
  const { id, uri, name, type } = thing;
  if ('release' in thing) {
    const holder = thing.release.audiobook ? 'audiobook' : thing.release.type;
    return { ...simplified(thing), [holder]: objectOf(thing.release, base) };
  }
  const images = thing.emoji ? [{ url: `${base}/covers/${id}`, width: 300, height: 300 }] : [];
  const common = { id, uri, name, type, images };
  if (thing.type === 'artist') return common;
  if (thing.type === 'playlist') {
    const owner = { id: thing.owner, display_name: thing.owner };
    const items = thing.owner === 'me' ? { total: thing.rows.length } : undefined;
    return { ...common, images: thing.emoji ? images : null, owner, public: thing.public, items };
  }
  return { ...common, ...(type === 'show' ? { explicit: thing.explicit } : { artists: credits(thing) }) };
}

function credits({ artists }: Pick<Recording, 'artists'>): object[] {
  return artists.map(({ id, uri, name, type }) => ({ id, uri, name, type }));
}

/** A track or an episode as its album or show lists it. */
export function simplified(recording: Recording): object {
  const { id, uri, name, type, explicit } = recording;
  const own = type === 'track' ? { artists: credits(recording), is_local: false } : { images: [] };
  return {
    id,
    uri,
    name,
    type: recording.release.audiobook ? 'chapter' : type,
    explicit,
    ...own,
    duration_ms: recording.durationMs,
    is_playable: recording.playable,
  };
}

const LOCAL_FILE = {
  id: null,
  uri: 'spotify:local:Mamie::Souvenir:60',
  type: 'track',
  name: 'Souvenir',
  is_local: true,
  explicit: false,
  duration_ms: 60_000,
};

export function rowOf(row: Playlist['rows'][number], base: string): object | null {
  if (row === 'null') return null;
  if (row === 'deleted') return { item: null };
  return { item: row === 'local' ? LOCAL_FILE : objectOf(row, base) };
}

export function pageOf<T>(
  all: T[],
  { query, path }: Received,
  maxLimit: number,
  render: (each: T) => unknown,
): Answer {
  const limit = Number(query.limit ?? 5);
  const offset = Number(query.offset ?? 0);
  if (!(limit >= 1 && limit <= maxLimit)) return refusal(400, 'Invalid limit');
  const next = offset + limit < all.length ? `${path}?offset=${offset + limit}&limit=${limit}` : null;
  return ok({ items: all.slice(offset, offset + limit).map(render), limit, offset, total: all.length, next });
}
