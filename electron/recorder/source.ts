import { type Item, RECORDED_SCHEME, SEARCH } from '#shared/music.ts';
import { storyUri } from '#shared/recorder.ts';
import { pageOf } from '../catalogue/paging.ts';
import { asPicture } from '../catalogue/pictures.ts';
import { bestMatches } from '../catalogue/search/matching.ts';
import type { MusicSource } from '../catalogue/source.ts';
import type { FamilyDb } from '../db/schema.ts';
import { bookOf, episodeOf, partItemOf } from './entries.ts';
import type { StoryFiles } from './files.ts';
import type { PartRow, StoryRow } from './store.ts';

/** All that can be played of a story: the whole of it, and each part. */
export function playablesOf(story: StoryRow): { item: Item; parts: PartRow[] }[] {
  return [
    { item: episodeOf(story), parts: story.parts },
    ...story.parts.map((part) => ({ item: partItemOf(story, part), parts: [part] })),
  ];
}

export function createRecordedSource(
  db: FamilyDb,
  stories: () => Promise<StoryRow[]>,
  files: StoryFiles,
): MusicSource {
  const told = async (): Promise<StoryRow[]> => (await stories()).filter(({ parts }) => parts.length > 0);

  return {
    scheme: RECORDED_SCHEME,
    label: 'Histoires enregistrées',
    listsOffline: true,
    openCatalogue: false,
    unavailableLabel: 'Enregistrement supprimé',
    async search(query) {
      const entries = (await told()).flatMap((story) => [bookOf(story), episodeOf(story)]);
      const ofKind = entries.filter(({ kind }) => kind === query.kind);
      return pageOf(bestMatches(query, ofKind), query.page, SEARCH.pageSize, query.accept);
    },
    async lookUp(uris) {
      const wanted = new Set(uris);
      return (await stories())
        .flatMap((story) => [bookOf(story), ...playablesOf(story).map(({ item }) => item)])
        .filter(({ uri }) => wanted.has(uri));
    },
    contents: async (uri) => (await told()).filter(({ id }) => storyUri(id) === uri).map(episodeOf),
    shelf: async (kind, page) => ({
      entries: kind === 'show' && page === 0 ? (await told()).map(bookOf) : [],
      more: false,
    }),
    async cover(key) {
      const row = await db
        .selectFrom('recordedStories')
        .select('picture')
        .where('pictureKey', '=', key)
        .executeTakeFirst();
      return asPicture(row?.picture ?? null);
    },
    async openAudio(uri) {
      const playable = (await told()).flatMap(playablesOf).find(({ item }) => item.uri === uri);
      return playable ? files.open(playable.parts) : null;
    },
  };
}
