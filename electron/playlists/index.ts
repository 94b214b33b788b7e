import type { playlistsCalls } from '#shared/contract/playlists.ts';
import type { Notices } from '../household/notices.ts';
import type { Feature } from '../platform/feature.ts';
import { inBackground, type Log } from '../platform/log.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';
import { createBin } from './bin.ts';
import type { Announce, Context } from './context.ts';
import { favouriteHandlers } from './favourites.ts';
import { childHandlers } from './forChildren.ts';
import { parentHandlers } from './forParents.ts';
import { additionsToReview, nothingApprovedNotices, reviewNotices } from './review.ts';
import { playlistSource } from './source.ts';
import { trackHandlers } from './tracks.ts';

export interface Playlists extends Feature<typeof playlistsCalls> {
  /** The id of each playlist that is made, edited or deleted. */
  changed: Subscribable<string>;
}

interface Deps extends Context {
  log: Log;
  notices: Pick<Notices, 'derive'>;
}

export function createPlaylists(deps: Deps): Playlists {
  const { log, publish, notices, catalogue, rules } = deps;
  const changed = createSignal<string>();

  const announce: Announce = (playlistId, by, summary) => {
    const author = by.role === 'child' ? { childId: by.childId } : { parentId: by.parentId };
    if (summary) rules.announce({ kind: 'rule_change', summary, ...author });
    else
      publish('stale', ['playlists.', 'music.open', 'music.shelf', 'shelf.', 'rules.verdicts', 'notices.']);
    changed.emit(playlistId);
  };
  const bin = createBin(deps, announce);

  catalogue.register(playlistSource(deps));
  notices.derive(() => reviewNotices(deps));
  notices.derive(() => nothingApprovedNotices(deps));

  return {
    changed,
    handlers: {
      ...childHandlers(deps, announce),
      ...parentHandlers(deps, announce),
      ...trackHandlers(deps, announce),
      ...bin.handlers,
      ...favouriteHandlers(deps),
      'playlists.additions': () => additionsToReview(deps),
    },
    start: () => inBackground(log, 'erase deleted playlists', bin.empty()),
  };
}
