import type { discoveryCalls } from '#shared/contract/discovery.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Feature } from '../platform/feature.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Subscribable } from '../platform/signal.ts';
import type { Playlists } from '../playlists/index.ts';
import type { Podcasts } from '../podcasts/index.ts';
import type { RuleBook } from '../rules/index.ts';

export interface ShelfContext {
  db: FamilyDb;
  clock: Clock;
  publish: Publish;
  catalogue: Catalogue;
  rules: RuleBook;
  playlists: Playlists;
  podcasts: Podcasts;
  discovery: Feature<typeof discoveryCalls>;
  /** What the sources list may have changed. A change of rules alone does not count. */
  musicChanged: Subscribable;
}
