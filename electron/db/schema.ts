import type { Kysely } from 'kysely';
import type { AccountsTables } from './tables/accounts.ts';
import type { DiscoveryTables } from './tables/discovery.ts';
import type { HouseholdTables } from './tables/household.ts';
import type { InsightsTables } from './tables/insights.ts';
import type { LibraryTables } from './tables/library.ts';
import type { ListeningTables } from './tables/listening.ts';
import type { PlaylistsTables } from './tables/playlists.ts';
import type { PodcastsTables } from './tables/podcasts.ts';
import type { RecorderTables } from './tables/recorder.ts';
import type { RulesTables } from './tables/rules.ts';
import type { ShelfTables } from './tables/shelf.ts';
import type { SpotifyTables } from './tables/spotify.ts';

/** Columns are snake_case in SQL and camelCase here. */
export type FamilyTables = AccountsTables &
  DiscoveryTables &
  HouseholdTables &
  InsightsTables &
  LibraryTables &
  ListeningTables &
  PlaylistsTables &
  PodcastsTables &
  RecorderTables &
  RulesTables &
  ShelfTables &
  SpotifyTables;

export type FamilyDb = Kysely<FamilyTables>;
