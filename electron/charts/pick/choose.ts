import type { ChartSong } from '#shared/charts.ts';
import type { Item } from '#shared/music.ts';
import { stableHash } from '#shared/text.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import type { Gate } from '../../rules/gate.ts';
import { awaitsApproval } from '../../rules/verdict.ts';
import type { Finder } from '../finding/finder.ts';
import { songKey } from '../ranking/names.ts';

export interface Choice {
  song: ChartSong;
  /** Not vetted: it may still need a parent's approval. */
  item: Item;
}

/** A song that no source has, in the shape that the gate judges. */
function unavailable(song: ChartSong): Item {
  return {
    uri: `chart:track:${stableHash(songKey(song))}`,
    kind: 'track',
    title: song.title,
    artists: [song.artist],
    album: null,
    durationMs: 0,
    explicit: song.explicit,
    genres: song.styles,
    within: [],
    parentsOnly: false,
    available: false,
    cover: null,
    emoji: '📻',
  };
}

/**
 * The first song that the gate lets by and that some source has; failing that, the first that the gate lets by.
 * `search` asks Spotify, and answers null when it may not.
 */
export async function choose(
  songs: ChartSong[],
  gate: Gate,
  finder: Finder,
  search: (song: ChartSong) => Promise<Item | 'missing' | null>,
): Promise<Choice | null> {
  // Only what a parent's approval would not change rules a song out.
  const barred = (item: Item): boolean => gate.refusal(item) !== null && !awaitsApproval(gate, item);
  let sourceless: Choice | null = null;

  for (const song of songs) {
    // A hundred searches of the family's files in a row would hold the main thread.
    await yieldToEventLoop();
    const described = unavailable(song);
    if (barred(described)) continue;
    const copies = await finder.owned(song, gate.listener);
    const owned = copies.filter(({ available }) => available);
    const onSpotify =
      (await finder.remembered(song, gate.listener)) ?? (owned.length > 0 ? null : await search(song));
    const found = onSpotify && onSpotify !== 'missing' ? [...copies, onSpotify] : copies;
    // A mark on one recording counts for the song: a family's files seldom carry any.
    const explicit = song.explicit || found.some((item) => item.explicit);
    const allowed = found.map((item) => ({ ...item, explicit })).filter((item) => !barred(item));
    const playable = allowed.filter(({ available }) => available);
    const item = playable.find((candidate) => !gate.refusal(candidate)) ?? playable[0];
    if (item) return { song, item };
    if (found.length === 0 || allowed.length > 0) sourceless ??= { song, item: described };
  }
  return sourceless;
}
