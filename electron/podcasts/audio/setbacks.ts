import { DAY, HOUR, MINUTE } from '#shared/calendar.ts';
import type { Uri } from '#shared/music.ts';
import type { Timers } from '../../platform/clock.ts';
import { toFailure } from '../../platform/failures.ts';
import type { EpisodeFile } from './episodeFile.ts';
import { isBecause } from './failures.ts';

/** After these, an episode is tried once a day. A listener may always try it. */
const RETRY_AFTER_MS = [MINUTE, 10 * MINUTE, HOUR];

/** The downloads that failed since the app started. */
export interface Setbacks {
  note: (episode: EpisodeFile, error: unknown) => void;
  clear: (which: (episode: EpisodeFile, error: unknown) => boolean) => void;
  mayRetry: (uri: Uri) => boolean;
  isWithheld: (uri: Uri) => boolean;
  /** The latest one of a show, in French. */
  messageFor: (showUri: Uri) => string | null;
}

export function createSetbacks(clock: Timers): Setbacks {
  const failed = new Map<Uri, { episode: EpisodeFile; error: unknown; tries: number; retryAt: number }>();
  const mayRetry = (uri: Uri): boolean => clock.monotonic() >= (failed.get(uri)?.retryAt ?? 0);

  return {
    note(episode, error) {
      const tries = failed.get(episode.uri)?.tries ?? 0;
      const isLasting = isBecause(error, 'withheld', 'tooLarge');
      const waitMs = isLasting ? DAY : (RETRY_AFTER_MS[tries] ?? DAY);
      failed.delete(episode.uri);
      failed.set(episode.uri, { episode, error, tries: tries + 1, retryAt: clock.monotonic() + waitMs });
    },
    clear(which) {
      for (const [uri, { episode, error }] of failed) if (which(episode, error)) failed.delete(uri);
    },
    mayRetry,
    isWithheld: (uri) => isBecause(failed.get(uri)?.error, 'withheld') && !mayRetry(uri),
    messageFor(showUri) {
      const latest = [...failed.values()].findLast(({ episode }) => episode.showUri === showUri);
      return latest ? toFailure(latest.error).message : null;
    },
  };
}
