import { z } from 'zod';
import type { FoundShow } from '#shared/contract/podcasts.ts';
import { AppError } from '#shared/errors.ts';
import { fold, quoted } from '#shared/text.ts';
import { canInsertAdverts, loadDirectory } from './directory/index.ts';
import { LIMITS } from './limits.ts';
import { problem } from './network/problems.ts';
import type { Web } from './network/web.ts';

export const APPLE_HOST = 'itunes.apple.com';
const RESULTS = 25;

const resultSchema = z.object({
  kind: z.literal('podcast'),
  collectionId: z.int(),
  collectionName: z.string(),
  artistName: z.string().default(''),
  feedUrl: z.string().optional(),
  collectionExplicitness: z.string().optional(),
  trackExplicitness: z.string().optional(),
  contentAdvisoryRating: z.string().optional(),
});
const answerSchema = z.object({ results: z.array(z.unknown()) });
type Result = z.infer<typeof resultSchema>;

/** Apple's pictures are licensed only for promoting its store, so none is fetched. */
export interface Apple {
  search: (text: string) => Promise<FoundShow[]>;
  feedOf: (appleId: number) => Promise<string>;
}

const noFeedFor = (title: string): string =>
  `L’éditeur de ${quoted(title)} ne donne pas son flux à Apple. Cherchez son adresse RSS sur son site.`;

/** Radio France, for one, gives Apple no address. */
async function feedIn({
  feedUrl,
  collectionId,
  collectionName,
  artistName,
}: Result): Promise<string | undefined> {
  const known = (await loadDirectory()).find(
    ({ appleId, title, publisher }) =>
      appleId === collectionId ||
      (fold(title) === fold(collectionName) && fold(publisher).includes(fold(artistName))),
  );
  return known?.url ?? feedUrl;
}

function isExplicit({ collectionExplicitness, trackExplicitness, contentAdvisoryRating }: Result): boolean {
  return [collectionExplicitness, trackExplicitness, contentAdvisoryRating].some(
    (mark) => mark?.toLowerCase() === 'explicit',
  );
}

function resultsIn(bytes: Buffer): Result[] {
  try {
    const { results } = answerSchema.parse(JSON.parse(bytes.toString()));
    return results.flatMap((result) => resultSchema.safeParse(result).data ?? []);
  } catch (error) {
    throw bytes.toString().trimStart().startsWith('<')
      ? problem('portal', error)
      : new AppError('NETWORK_BLOCKED', 'La réponse d’Apple est illisible. Réessayez plus tard.');
  }
}

export function createApple(web: Web): Apple {
  /** Those of the last search: Apple allows about 20 calls a minute. */
  let lastFound: Result[] = [];

  async function ask(path: string, query: Record<string, string>): Promise<Result[]> {
    const url = `https://${APPLE_HOST}/${path}?${new URLSearchParams({ ...query, country: 'FR' }).toString()}`;
    const { bytes } = await web.read(
      { url, mayBeLocal: false },
      { bytes: LIMITS.searchBytes, ms: LIMITS.searchMs },
    );
    return resultsIn(bytes);
  }

  return {
    async search(term) {
      lastFound = await ask('search', { term, media: 'podcast', entity: 'podcast', limit: String(RESULTS) });
      return Promise.all(
        lastFound.map(async (result) => {
          const feed = await feedIn(result);
          return {
            // Never the feed's own address, which would pass for one that a parent typed.
            url: `https://podcasts.apple.com/podcast/id${result.collectionId}`,
            title: result.collectionName,
            publisher: result.artistName,
            explicit: isExplicit(result),
            adverts: canInsertAdverts(feed ?? ''),
            problem: feed ? null : noFeedFor(result.collectionName),
          };
        }),
      );
    },
    async feedOf(appleId) {
      const known = (await loadDirectory()).find((show) => show.appleId === appleId);
      if (known) return known.url;
      const isIt = ({ collectionId }: Result): boolean => collectionId === appleId;
      const result = lastFound.find(isIt) ?? (await ask('lookup', { id: String(appleId) })).find(isIt);
      if (!result) throw new AppError('NOT_FOUND', 'Apple ne connaît pas ce podcast. Vérifiez le lien.');
      const feed = await feedIn(result);
      if (feed) return feed;
      throw new AppError('NOT_FOUND', noFeedFor(result.collectionName));
    },
  };
}
