import type { Uri } from '#shared/music.ts';
import type { FamilyDb } from '../db/schema.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { contentFilter } from '../rules/contentFilter.ts';
import type { RuleBook } from '../rules/index.ts';
import type { EpisodeFile } from './audio/episodeFile.ts';
import type { ChildShow } from './audio/priorities.ts';
import { episodeEntries } from './entries.ts';
import type { Web } from './network/web.ts';
import type { Show } from './show.ts';
import type { Shows } from './shows.ts';

type GuardedFile = EpisodeFile & { mayBeLocal: boolean };

/** What the downloads need to know of the shows. */
export interface EpisodeFiles {
  request: (file: GuardedFile, signal: AbortSignal) => Promise<Response>;
  episodes: {
    find: (uri: Uri) => Promise<GuardedFile | null>;
    ofChildren: () => Promise<ChildShow<GuardedFile>[]>;
  };
}

function fileOf(show: Show | undefined, uri: Uri): GuardedFile | null {
  const episode = show?.episodes.get(uri);
  if (!show || !episode) return null;
  return {
    uri,
    showUri: show.uri,
    url: episode.audioUrl,
    durationMs: episode.durationMs,
    mayBeLocal: show.feed.local,
  };
}

export function episodeFilesOf({
  db,
  rules,
  shows,
  web,
}: {
  db: FamilyDb;
  rules: RuleBook;
  shows: Shows;
  web: Web;
}): EpisodeFiles {
  return {
    async request(file, signal) {
      const { response, url } = await web.open({ url: file.url, mayBeLocal: file.mayBeLocal }, signal);
      return Object.defineProperty(response, 'url', { value: url });
    },
    episodes: {
      find: async (uri) => fileOf(await shows.find(uri), uri),
      async ofChildren() {
        const all = await shows.all();
        const children = await db.selectFrom('children').select(['id as childId', 'parentId']).execute();
        const found: ChildShow<GuardedFile>[] = [];
        for (const child of all.length > 0 ? children : []) {
          const gate = await rules.gateFor({ role: 'child', ...child });
          // The gate itself also refuses what is only out of place at this time of day.
          const refusal = gate.rules ? contentFilter(gate.rules) : gate.refusal;
          for (const show of all.filter(({ uri }) => gate.approved.has(uri))) {
            const allowed = episodeEntries(show).filter((item) => !refusal(item));
            found.push({
              childId: child.childId,
              episodes: allowed.flatMap(({ uri }) => fileOf(show, uri) ?? []),
            });
            await yieldToEventLoop();
          }
        }
        return found;
      },
    },
  };
}
