import type { Uri } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';

/** Whether an episode is new to the child, or a show holds one that is. */
export function useNewEpisodes(): (uri: Uri) => boolean {
  const episodes = useCall('stories.newEpisodes', undefined, { retry: false }).data ?? [];
  return (uri) => episodes.some((episode) => episode.uri === uri || episode.show === uri);
}
