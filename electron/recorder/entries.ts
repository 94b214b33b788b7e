import { type Collection, coverUrl, type Item, RECORDED_SCHEME } from '#shared/music.ts';
import { type RecordedStory, storyUri } from '#shared/recorder.ts';
import { lengthOf, type PartRow, type StoryRow } from './store.ts';

/** To a child, a story is a book of one episode, whose name outlasts any redone part. */
export function bookOf(story: StoryRow): Collection {
  return {
    kind: 'show',
    uri: storyUri(story.id),
    title: story.title,
    artists: [story.narrator],
    explicit: false,
    genres: [],
    within: [],
    parentsOnly: false,
    available: true,
    cover: story.pictureKey && coverUrl(RECORDED_SCHEME, story.pictureKey),
    emoji: story.emoji,
    total: Math.min(story.parts.length, 1),
    mosaic: [],
  };
}

export function episodeOf(story: StoryRow): Item {
  const { total: _total, mosaic: _mosaic, ...book } = bookOf(story);
  return {
    ...book,
    kind: 'episode',
    uri: `${RECORDED_SCHEME}:episode:${story.id}`,
    album: story.title,
    within: [book.uri],
    available: story.parts.length > 0,
    durationMs: lengthOf(story.parts),
  };
}

export function partItemOf(story: StoryRow, part: PartRow): Item {
  return {
    ...episodeOf(story),
    kind: 'track',
    uri: `${RECORDED_SCHEME}:track:${part.id}`,
    title: `Partie ${story.parts.indexOf(part) + 1}`,
    within: [],
    parentsOnly: true,
    durationMs: lengthOf([part]),
  };
}

export function recordedStoryOf(story: StoryRow): RecordedStory {
  return {
    id: story.id,
    collection: bookOf(story),
    durationMs: lengthOf(story.parts),
    parts: story.parts.map((part) => ({
      id: part.id,
      item: partItemOf(story, part),
      cutShort: !part.finished,
    })),
  };
}
