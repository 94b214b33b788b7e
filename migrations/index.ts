import accounts from './0001-accounts.ts';
import household from './0002-household.ts';
import rules from './0003-rules.ts';
import listening from './0004-listening.ts';
import playlists from './0005-playlists.ts';
import library from './0006-library.ts';
import spotify from './0007-spotify.ts';
import insights from './0008-insights.ts';
import discovery from './0009-discovery.ts';
import knownFiles from './0010-known-files.ts';
import extraTime from './0011-extra-time.ts';
import shelf from './0012-shelf.ts';
import moments from './0013-moments.ts';
import podcasts from './0014-podcasts.ts';
import skips from './0015-skips.ts';
import recorder from './0016-recorder.ts';
import looks from './0017-looks.ts';
import corrections from './0018-corrections.ts';

/** The history of `family.db`. Append only: a database's `user_version` is how many of these it has had. */
export const MIGRATIONS: readonly string[] = [
  accounts,
  household,
  rules,
  listening,
  playlists,
  library,
  spotify,
  insights,
  discovery,
  knownFiles,
  extraTime,
  shelf,
  moments,
  podcasts,
  skips,
  recorder,
  looks,
  corrections,
];
