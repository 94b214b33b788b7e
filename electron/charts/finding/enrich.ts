import type { ChartSong } from '#shared/charts.ts';
import type { Enrichment } from '#shared/contract/charts.ts';
import { AppError, type ErrorCode, type Failure } from '#shared/errors.ts';
import type { Catalogue } from '../../catalogue/index.ts';
import { toFailure } from '../../platform/failures.ts';
import { songKey } from '../ranking/names.ts';
import type { YearCharts } from '../yearCharts.ts';
import type { Finder } from './finder.ts';
import type { Memory, PausedEnrichment } from './memory.ts';

const PASSING: ErrorCode[] = ['QUOTA_EXCEEDED', 'RATE_LIMITED', 'NETWORK', 'NETWORK_BLOCKED'];

interface Deps {
  catalogue: Pick<Catalogue, 'canExplore'>;
  yearCharts: YearCharts;
  finder: Finder;
  memory: Memory;
}

/** Asks Spotify for the year's next songs. What the quota or the network cuts short is noted, to be taken up later. */
export async function enrich(
  { catalogue, yearCharts, finder, memory }: Deps,
  { year, parentId, songs }: PausedEnrichment,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (done: number) => void },
): Promise<Enrichment> {
  const listener = { role: 'parent', parentId } as const;
  async function checkOpen(): Promise<void> {
    if (await catalogue.canExplore(listener)) return;
    throw new AppError(
      'NO_SPOTIFY_TOKEN_FOR_PARENT',
      'Connectez votre compte Spotify pour accéder à cette fonctionnalité',
    );
  }

  const unasked: ChartSong[] = [];
  for (const song of yearCharts.songsOf(year)) if (!(await memory.matchOf(songKey(song)))) unasked.push(song);
  const batch = unasked.slice(0, songs);
  let [enriched, missed] = [0, 0];
  let stopped: Failure | null = null;
  try {
    for (const song of batch) {
      signal.throwIfAborted();
      await checkOpen();
      if ((await finder.search(song, { listener, signal })) === 'missing') missed += 1;
      else enriched += 1;
      onProgress((enriched + missed) / batch.length);
    }
  } catch (error) {
    if (!signal.aborted && !(error instanceof AppError)) throw error;
    stopped = signal.aborted ? { code: 'CANCELLED', message: 'Opération annulée.' } : toFailure(error);
  }
  const later = stopped !== null && PASSING.includes(stopped.code);
  await memory.setPaused(later ? { year, parentId, songs: batch.length - enriched - missed } : null);
  return { enriched, missed, remaining: unasked.length - enriched - missed, stopped };
}
