import type { podcastAudioCalls } from '#shared/contract/podcastAudio.ts';
import type { podcastsCalls } from '#shared/contract/podcasts.ts';
import { AppError } from '#shared/errors.ts';
import type { Notices } from '../household/notices.ts';
import type { Power } from '../platform/desktop.ts';
import type { Environment, Feature } from '../platform/feature.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import { addingHandlers } from './adding.ts';
import { APPLE_HOST, createApple } from './apple.ts';
import { createArtwork } from './artwork.ts';
import { createEpisodeAudio } from './audio/index.ts';
import type { PodcastsContext } from './context.ts';
import { loadDirectory } from './directory/index.ts';
import { episodeFilesOf } from './episodeFiles.ts';
import { createFeedDownloader } from './feed/download.ts';
import type { ParserJobs } from './feed/parser.worker.ts';
import { createJobWorker } from './jobWorker.ts';
import { resolveWithNode } from './network/addressGuard.ts';
import { createWeb } from './network/web.ts';
import { createRefresher } from './refresher.ts';
import { createShows } from './shows.ts';
import { createPodcastSource } from './source.ts';
import { reviewNotices, subscriptionHandlers } from './subscriptions.ts';

interface Deps extends Pick<PodcastsContext, 'db' | 'clock' | 'publish' | 'desktop' | 'catalogue' | 'rules'> {
  paths: Paths;
  log: Log;
  power: Power;
  notices: Notices;
  environment: Environment;
}

export interface Podcasts extends Feature<typeof podcastsCalls & typeof podcastAudioCalls> {
  /** Resolves once the feeds whose time has come have been read. */
  refreshDue: () => Promise<void>;
}

async function builtInHosts(): Promise<Set<string>> {
  return new Set([APPLE_HOST, ...(await loadDirectory()).map(({ url }) => new URL(url).host)]);
}

/** Shows from open feeds, as a source. Nothing is read from the disk or the network until it is needed. */
export function createPodcasts(deps: Deps): Podcasts {
  const { clock, log, publish, catalogue, rules, notices, environment } = deps;
  const closing = new AbortController();
  const web = createWeb({
    fetch: environment.fetch ?? fetch,
    resolveHost: environment.resolveHost ?? resolveWithNode,
    clock,
    closing: closing.signal,
    standIn: environment.podcastsUrl ? { url: environment.podcastsUrl, hosts: builtInHosts } : null,
  });
  const parser = createJobWorker<ParserJobs>('podcasts/feed/parser');
  const download = createFeedDownloader(web, parser);
  const shows = createShows(deps);
  const artwork = createArtwork({ ...deps, web });
  const audio = createEpisodeAudio({ ...deps, ...episodeFilesOf({ ...deps, shows, web }) });
  const refresher = createRefresher({ ...deps, shows, download, noteNetwork: audio.noteNetwork });
  const context = { ...deps, shows, refresher, download, parser, audio, apple: createApple(web) };

  catalogue.register(createPodcastSource({ shows, artwork, audio }));
  notices.derive(() => reviewNotices(context));
  rules.changed.subscribe(audio.fetchAhead);
  shows.changed.subscribe((show) => {
    audio.fetchAhead();
    publish('stale', ['podcasts.', 'music.', 'shelf.', 'rules.verdicts', 'stories.', 'notices.']);
    // Now, so that it is there with no network.
    if (show) inBackground(log, 'fetch a podcast’s picture', artwork.of(show));
  });

  return {
    handlers: { ...addingHandlers(context), ...subscriptionHandlers(context), ...audio.handlers },
    refreshDue: refresher.refreshDue,
    start() {
      refresher.start();
      audio.start();
    },
    close() {
      refresher.close();
      closing.abort(new AppError('CANCELLED', 'Ritournelle se ferme.'));
      parser.close();
      artwork.close();
      return audio.close();
    },
  };
}
