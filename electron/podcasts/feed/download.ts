import { hasCode } from '#shared/errors.ts';
import { toFailure } from '../../platform/failures.ts';
import { LIMITS } from '../limits.ts';
import { problem, refusedWith } from '../network/problems.ts';
import type { Answer, Target, Web } from '../network/web.ts';
import type { Listing, PageAt } from './listing.ts';
import type { Parser } from './parser.worker.ts';
import { webAddress } from './webAddress.ts';

const ACCEPT = 'application/rss+xml, application/atom+xml, application/xml;q=0.9, */*;q=0.8';

/** The headers that ask whether a feed has changed since it was read. */
export type Validators = Record<string, string>;

export interface Download {
  /** The address to keep. */
  permanent: Answer['permanent'];
  /** It came from home, so its episodes may too. */
  local: boolean;
  validators: Validators;
  /** Null when the publisher says that nothing has changed. */
  listing: Listing | null;
  /** Why a later page could not be read. The listing holds those before it. */
  missedPage?: string;
}

export type DownloadFeed = (target: Target) => Promise<Download>;

function validatorsOf({ headers }: Response): Validators {
  const etag = headers.get('etag');
  const modified = headers.get('last-modified');
  return { ...(etag && { 'if-none-match': etag }), ...(modified && { 'if-modified-since': modified }) };
}

export function createFeedDownloader(web: Web, parser: Parser): DownloadFeed {
  const request = (target: Target, bytes: number): ReturnType<Web['read']> =>
    web.read({ ...target, headers: { accept: ACCEPT, ...target.headers } }, { bytes, ms: LIMITS.pageMs });

  async function* laterPages(first: PageAt, mayBeLocal: boolean, bytesLeft: number): AsyncGenerator<PageAt> {
    const asked = new Set([first.url]);
    let { page, url } = first;
    let episodes = page.items.length;
    while (asked.size < LIMITS.feedPages && episodes < LIMITS.episodes && page.items.length > 0) {
      const next = webAddress(page.nextPage, url);
      if (next === null || asked.has(next)) return;
      asked.add(next);
      const answer = await request({ url: next, mayBeLocal }, LIMITS.feedBytes);
      bytesLeft -= answer.bytes.length;
      if (bytesLeft < 0) return;
      ({ url, local: mayBeLocal } = answer);
      page = await parser.run('parsePage', answer.bytes);
      episodes += page.items.length;
      yield { page, url };
    }
  }

  async function download(target: Target, followsMove: boolean): Promise<Download> {
    const { response, url, permanent, local, bytes } = await request(target, LIMITS.feedBytes);
    if (response.status === 304) {
      const validators = target.headers ?? {};
      if (Object.keys(validators).length === 0) throw refusedWith(response.status);
      return { permanent, local, validators, listing: null };
    }

    const page = await parser.run('parsePage', bytes);
    const movedTo = followsMove ? webAddress(page.newFeedUrl, url) : null;
    if (movedTo !== null && ![target.url, url, permanent.url].includes(movedTo)) {
      // The old address serves until the new one does.
      const moved = await download({ url: movedTo, mayBeLocal: local }, false).catch(() => null);
      if (moved?.listing) return moved;
    }
    const first = { page, url };
    const pages: [PageAt, ...PageAt[]] = [first];
    let missedPage;
    try {
      for await (const later of laterPages(first, local, LIMITS.feedBytes - bytes.length)) pages.push(later);
    } catch (error) {
      // Some feeds name a page after their last.
      if (!hasCode(error, 'NOT_FOUND')) missedPage = toFailure(error).message;
    }
    const listing = await parser.run('listingOf', pages);
    if (listing.episodes.length === 0) throw problem('noEpisode');
    return { permanent, local, validators: validatorsOf(response), listing, missedPage };
  }

  return (target) => download(target, true);
}
