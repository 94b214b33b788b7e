import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Publish } from '../platform/handlers.ts';
import type { RuleBook } from '../rules/index.ts';
import type { Apple } from './apple.ts';
import type { EpisodeAudio } from './audio/index.ts';
import type { DownloadFeed } from './feed/download.ts';
import type { Parser } from './feed/parser.worker.ts';
import type { Refresher } from './refresher.ts';
import type { Shows } from './shows.ts';

export interface PodcastsContext {
  db: FamilyDb;
  clock: Clock;
  publish: Publish;
  desktop: Pick<Desktop, 'pickFiles' | 'pickSavePath'>;
  catalogue: Catalogue;
  rules: RuleBook;
  shows: Shows;
  refresher: Refresher;
  download: DownloadFeed;
  parser: Parser;
  apple: Apple;
  audio: EpisodeAudio;
}
