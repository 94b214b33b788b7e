import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { refusalIn } from '#electron/spotify/api/refusals.ts';
import * as shapes from '#electron/spotify/api/shapes.ts';
import { coverAddress } from '#electron/spotify/source/covers.ts';
import { toEntry } from '#electron/spotify/source/entries.ts';
import { departuresFromSchema, hasReference, REFERENCE } from '#tests/spotify/reference.ts';

type Json = ReturnType<typeof JSON.parse>;

const REMOVED = new Set(
  'available_markets country email explicit_content external_ids followers genres linked_from popularity preview_url product publisher'.split(
    ' ',
  ),
);

/** As Spotify has answered since February 2026: some fields are gone, and a playlist's `tracks` and `track` are renamed. */
function stripped(_key: string, value: Json): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const kept = Object.fromEntries(Object.entries(value).filter(([key]) => !REMOVED.has(key)));
  const [before, after] =
    value.type === 'playlist' ? ['tracks', 'items'] : 'added_by' in value ? ['track', 'item'] : [];
  return before && after ? { ...kept, [after]: kept[after] ?? kept[before], [before]: undefined } : kept;
}

function expectEntries(things: (shapes.RawThing | null)[], count: number): void {
  expect(things).toHaveLength(count);
  expect(count).toBeGreaterThan(0);
  for (const thing of things) {
    const pictures: string[] = [];
    expect(toEntry(thing!, (url) => String(pictures.push(url))).uri).toMatch(/^spotify:[a-z]+:\w{22}$/);
    for (const url of pictures) expect(coverAddress(url, { standIn: null })).toBe(url);
  }
}

const one = (json: Json) => expectEntries([shapes.thing.parse(json)], 1);
const list = (json: Json) => expectEntries(shapes.page.parse(json).things, json.items.filter(Boolean).length);
const refusal = (cause: string) => (json: Json) =>
  expect(
    refusalIn({ status: json.error.status, bytes: Buffer.from(JSON.stringify(json)), header: () => '' }),
  ).toBe(cause);

function playback(json: Json): void {
  const state = shapes.playbackState.parse(json);
  expect(state).toMatchObject({
    progress_ms: json.progress_ms,
    device: { is_restricted: json.device.is_restricted },
  });
  expect(state?.item?.explicit).toBe(json.item.is_local ? undefined : json.item.explicit);
}

const READERS: Record<string, (json: Json) => void> = {
  album_tracks: list,
  artist: one,
  current_user: (json) => expect(shapes.profile.parse(json)).toEqual({ name: 'user1', premium: true }),
  current_user_playlist_1: list,
  devices: (json) => expect(shapes.deviceList.parse(json).devices).toHaveLength(json.devices.length),
  episode: (json) =>
    expect(toEntry(shapes.thing.parse(json), String)).toMatchObject({
      kind: 'episode',
      album: json.show.name,
    }),
  new_playlist: one,
  playback_1: playback,
  playback_3: playback,
  playback_4: playback,
  playback_episode_1: playback,
  playlist_1: (json) =>
    expect(toEntry(shapes.thing.parse(json), String)).toMatchObject({
      total: (json.items ?? json.tracks).total,
    }),
  playlist_items: list,
  playlist_not_found: refusal('notFound'),
  // The app reads nothing from it.
  playlist_update_items: (json) => z.strictObject({ snapshot_id: z.string() }).parse(json),
  rate_limit: refusal('rateLimited'),
  saved_shows: (json) => list({ items: json.items.map(({ show }: Json) => show) }),
  search: (json) => expectEntries(shapes.searchResults('track').parse(json).things, json.tracks.items.length),
  show_episodes: list,
};

test('an item whose explicit mark is missing counts as explicit', () => {
  expect(shapes.item.parse({ type: 'track', id: 'a', name: 'A', duration_ms: 1 }).explicit).toBe(true);
});

if (hasReference) {
  describe('against what Spotify publishes', () => {
    test.each(readdirSync(join(REFERENCE, 'responses')).filter((name) => name.endsWith('.json')))(
      '%s is read whole and stripped',
      (name) => {
        const text = readFileSync(join(REFERENCE, 'responses', name), 'utf8');
        for (const reviver of [undefined, stripped])
          READERS[name.replace('.json', '')]!(JSON.parse(text, reviver));
      },
    );

    // Each stand-in runs this check on all its calls when it closes.
    test('the schema check tells a bad request from a good one', async () => {
      const request = (method: string, path: string, query = {}, body?: Record<string, unknown>) => ({
        method,
        path: `/v1${path}`,
        query,
        body,
        bearer: '',
        at: 0,
      });
      const bad = [
        request('GET', '/search', { q: 'a', type: 'track', limit: '20' }),
        request('GET', '/search', { type: 'track' }),
        request('GET', '/me', { market: 'FR' }),
        request('GET', '/playlists/a/tracks'),
        request('PUT', '/me/player/play', {}, { uris: 'spotify:track:a' }),
      ];
      expect(await departuresFromSchema(bad)).toHaveLength(bad.length);
      expect(
        await departuresFromSchema([request('GET', '/search', { q: 'a', type: 'track', limit: '10' })]),
      ).toEqual([]);
    });
  });
} else {
  console.warn('Spotify’s schema and recorded responses are absent: nothing is checked against them.');
}
