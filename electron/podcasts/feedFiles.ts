import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { despiteAntivirusAsync } from '../platform/antivirus.ts';
import type { Paths } from '../platform/paths.ts';

const episodeSchema = z.object({
  id: z.string(),
  title: z.string(),
  audioUrl: z.string(),
  publishedAt: z.number().nullable(),
  durationMs: z.number(),
  explicit: z.boolean(),
});

const feedSchema = z.object({
  author: z.string(),
  description: z.string(),
  artworkUrl: z.string().nullable(),
  explicit: z.boolean(),
  episodes: z.array(episodeSchema),
  /** It came from the home network, so its episodes may too. */
  local: z.boolean(),
  validators: z.record(z.string(), z.string()),
  /** When it was last read whole, and when it was last known to be up to date. */
  readAt: z.number(),
  refreshedAt: z.number(),
  /** The tries that have failed since then. */
  failure: z
    .object({ message: z.string(), at: z.number(), count: z.number(), offline: z.boolean() })
    .nullable(),
});

export type FeedEpisode = z.infer<typeof episodeSchema>;
/** What was last read of a show's feed. */
export type Feed = z.infer<typeof feedSchema>;

export const UNREAD: Feed = {
  author: '',
  description: '',
  artworkUrl: null,
  explicit: false,
  episodes: [],
  local: false,
  validators: {},
  readAt: 0,
  refreshedAt: 0,
  failure: null,
};

export interface FeedFiles {
  /** One that is missing or damaged is as good as unread. */
  read: (showId: string) => Promise<Feed>;
  write: (showId: string, feed: Feed) => Promise<void>;
  remove: (showId: string) => Promise<void>;
}

export function feedFilesIn({ rebuildable }: Paths): FeedFiles {
  const folder = join(rebuildable, 'podcast-feeds');
  // An imported database may hold any id.
  const fileOf = (showId: string): string => join(folder, `${encodeURIComponent(showId)}.json`);
  return {
    read: (showId) =>
      readFile(fileOf(showId), 'utf8')
        .then((text) => feedSchema.parse(JSON.parse(text)))
        .catch(() => UNREAD),
    async write(showId, feed) {
      const { default: writeFileAtomic } = await import('write-file-atomic');
      await mkdir(folder, { recursive: true });
      await despiteAntivirusAsync(() =>
        writeFileAtomic(fileOf(showId), JSON.stringify(feed), { fsync: false }),
      );
    },
    remove: (showId) => rm(fileOf(showId), { force: true, maxRetries: 3 }),
  };
}
