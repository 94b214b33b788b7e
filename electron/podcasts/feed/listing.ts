import { fold } from '#shared/text.ts';
import { isNamedExplicit } from '../../catalogue/explicitNames.ts';
import { LIMITS } from '../limits.ts';
import { digestOf } from '../uris.ts';
import { inListeningOrder } from './order.ts';
import type { FeedItem, FeedPage } from './parse.ts';
import { plainText } from './plainText.ts';
import { webAddress } from './webAddress.ts';

/** Short digests of an episode's guid, of its audio's address, and of its title with its date. */
export interface Marks {
  guidMark: string | null;
  audioMark: string;
  nameMark: string;
}

export interface ListedEpisode extends Marks {
  title: string;
  audioUrl: string;
  publishedAt: number | null;
  /** 0 when the feed does not say. */
  durationMs: number;
  explicit: boolean;
}

/** What a feed offers a family, in plain text. */
export interface Listing {
  title: string;
  author: string;
  description: string;
  artworkUrl: string | null;
  explicit: boolean;
  /** In listening order, less trailers and promotions. */
  episodes: ListedEpisode[];
}

export interface PageAt {
  page: FeedPage;
  url: string;
}

const PROMOTION_FILE = /\/app_rf_(promotion|redirect)\./;
// These read folded titles.
const TRAILER = /^(bande annonce|trailer|teaser)\b|\b(bande annonce|trailer|teaser)$/;
const PROMOTION = /^(decouvrez|introducing|presenting|recommandation|a decouvrir)\b|\bnouveau podcast\b/;

function isPromotion({ type, title }: FeedItem, audioUrl: string): boolean {
  const words = fold(title);
  return (
    type === 'trailer' ||
    TRAILER.test(words) ||
    (type === 'bonus' && PROMOTION.test(words)) ||
    PROMOTION_FILE.test(audioUrl)
  );
}

export function listingOf([first, ...others]: [PageAt, ...PageAt[]]): Listing {
  const found = new Map<string, FeedItem & Marks & { audioUrl: string }>();
  for (const { page, url } of [first, ...others]) {
    for (const written of page.items) {
      const audioUrl = webAddress(written.audioUrl, url);
      const item = { ...written, title: plainText(written.title, LIMITS.titleLength) };
      if (!audioUrl || isPromotion(item, audioUrl)) continue;
      const marks = {
        guidMark: item.guid && digestOf(item.guid),
        audioMark: digestOf(audioUrl.replace(/^https?/, '')),
        nameMark: digestOf(`${item.publishedAt} ${item.title}`),
      };
      // Pages overlap when an episode comes out between two requests.
      const key = marks.audioMark + marks.nameMark;
      if (!found.has(key)) found.set(key, { ...item, ...marks, audioUrl });
    }
  }

  const { page, url } = first;
  const ordered = inListeningOrder([...found.values()], page.serial);
  return {
    title: plainText(page.title, LIMITS.titleLength) || 'Podcast sans titre',
    author: plainText(page.author, LIMITS.titleLength),
    description: plainText(page.description, LIMITS.descriptionLength),
    artworkUrl: webAddress(page.artworkUrl, url),
    explicit: page.explicit,
    episodes: ordered.slice(-LIMITS.episodes).map((item, index) => ({
      guidMark: item.guidMark,
      audioMark: item.audioMark,
      nameMark: item.nameMark,
      title: item.title || `Épisode ${item.number ?? index + 1}`,
      audioUrl: item.audioUrl,
      publishedAt: item.publishedAt,
      durationMs: (item.durationSeconds ?? 0) * 1000,
      explicit: item.explicit || isNamedExplicit(item.title),
    })),
  };
}
