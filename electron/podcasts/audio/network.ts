import { SECOND } from '#shared/calendar.ts';
import { hasCode } from '#shared/errors.ts';
import type { RequestAudio } from './download.ts';
import type { EpisodeFile } from './episodeFile.ts';

const HOSTS_TRIED = 3;
const ANSWER_WITHIN_MS = 10 * SECOND;

/**
 * Whether episodes can be fetched at all. One dead host proves nothing, so a few are asked for the start of an
 * episode, and any answer will do, a refusal too.
 */
export async function anyHostAnswers<Episode extends EpisodeFile>(
  request: RequestAudio<Episode>,
  episodes: Episode[],
  closing: AbortSignal,
): Promise<boolean> {
  const byHost = new Map(episodes.map((episode) => [URL.parse(episode.url)?.host, episode]));
  for (const episode of byHost.values().take(HOSTS_TRIED)) {
    const done = new AbortController();
    const signal = AbortSignal.any([closing, done.signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]);
    const answered = await request(episode, signal).then(
      () => true,
      (error: unknown) => !signal.aborted && !hasCode(error, 'NETWORK'),
    );
    done.abort();
    if (answered) return true;
  }
  return byHost.size === 0;
}
