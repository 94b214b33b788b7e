import { type AtomFeed, DetectError, parseFeed, type RssFeed } from 'feedsmith';
import { problem } from '../network/problems.ts';

/** An item as its publisher wrote it. */
export interface FeedItem {
  guid: string | null;
  title: string;
  audioUrl: string | null;
  publishedAt: number | null;
  durationSeconds: number | null;
  explicit: boolean;
  /** `full`, `trailer` or `bonus`. */
  type: string;
  season: number | null;
  number: number | null;
}

/** One page of an RSS or Atom feed. Its texts may hold HTML, and its addresses may be relative. */
export interface FeedPage {
  format: 'rss' | 'atom';
  title: string;
  author: string;
  description: string;
  artworkUrl: string | null;
  explicit: boolean;
  serial: boolean;
  nextPage: string | null;
  newFeedUrl: string | null;
  items: FeedItem[];
}

interface Enclosure {
  url?: string;
  type?: string;
}

type Source = RssFeed.Item<string> | AtomFeed.Entry<string>;

const AUDIO_EXTENSION = /\.(mp3|m4a|m4b|aac|ogg|oga|opus|flac|wav)([?#]|$)/i;
const OTHER_EXTENSION = /\.(jpe?g|png|gif|webp|pdf|zip|mp4|m4v|mov|webm|html?|epub)([?#]|$)/i;
const VAGUE_TYPE = /^(|mp3|(application|binary)\/octet-stream)$/;
const WEB_PAGE = /<(!doctype html|html|head|body)[\s>]/i;
const FEED_END = /<\/(\w+:)?(rss|feed)\s*>/i;
/** The parser drops a duration that has one. */
const FRACTION_OF_A_SECOND = /(<itunes:duration>\s*[\d:]+)[.,]\d+/g;
const HAS_YEAR_OR_TIME = /\d{4}|\d\d:\d\d/;
/** `Date.parse` would take such seconds for something else. */
const MISTYPED_TIME = /:\d{3}/;
const HAS_ZONE = /(z|[a-z]t|utc?|[+-]\d\d:?\d\d|\))$|^[\d-]+$/i;

function audioAmong(enclosures: Enclosure[]): string | null {
  const all = enclosures
    .map(({ url = '', type = '' }) => ({ url, type: type.toLowerCase() }))
    .filter(({ url }) => url);
  const found =
    all.find(({ type }) => type.startsWith('audio/')) ??
    all.find(({ url, type }) => !type.startsWith('video/') && AUDIO_EXTENSION.test(url)) ??
    all.find(({ url, type }) => VAGUE_TYPE.test(type) && !OTHER_EXTENSION.test(url));
  return found?.url ?? null;
}

/** A date with no zone is in UTC. The weekday goes first, or the French « mar. » would be read as March. */
function instantOf(date = ''): number | null {
  const text = date.replace(/^\p{L}+\.?,\s*/u, '');
  if (!HAS_YEAR_OR_TIME.test(text) || MISTYPED_TIME.test(text)) return null;
  const instant = Date.parse(HAS_ZONE.test(text) ? text : `${text}${/\dT\d/.test(text) ? '' : ' '}Z`);
  return Number.isNaN(instant) ? null : instant;
}

const oneLine = (text = ''): string => text.replace(/[ \t\r\n]+/g, ' ').trim();

function itemOf(
  { itunes, media, googleplay }: Source,
  said: { guid?: string; title?: string; date?: string; enclosures: Enclosure[] },
): FeedItem {
  const seconds = itunes?.duration ?? -1;
  return {
    guid: said.guid ?? null,
    title: oneLine(said.title ?? itunes?.title),
    audioUrl: audioAmong(said.enclosures.length > 0 ? said.enclosures : (media?.contents ?? [])),
    publishedAt: instantOf(said.date),
    durationSeconds: seconds >= 0 ? Math.floor(seconds) : null,
    explicit: itunes?.explicit === true || googleplay?.explicit === true,
    type: itunes?.episodeType?.toLowerCase() ?? 'full',
    season: itunes?.season ?? null,
    number: itunes?.episode ?? null,
  };
}

function pageOf(
  { itunes, googleplay }: RssFeed.Feed<string> | AtomFeed.Feed<string>,
  said: {
    title?: string;
    author?: string;
    description?: string;
    image?: string;
    links?: AtomFeed.Link<string>[];
  },
): Omit<FeedPage, 'format' | 'items'> {
  return {
    title: oneLine(said.title ?? itunes?.title),
    author: oneLine(itunes?.author ?? said.author),
    description: said.description ?? itunes?.summary ?? '',
    artworkUrl: itunes?.image ?? said.image ?? null,
    explicit: itunes?.explicit === true || googleplay?.explicit === true,
    serial: itunes?.type?.toLowerCase() === 'serial',
    nextPage: said.links?.find(({ rel }) => rel === 'next')?.href ?? null,
    newFeedUrl: itunes?.newFeedUrl ?? null,
  };
}

function fromRss(feed: RssFeed.Feed<string>): FeedPage {
  const { title, description, image, atom, items = [] } = feed;
  return {
    format: 'rss',
    ...pageOf(feed, { title, description, image: image?.url, links: atom?.links }),
    items: items.map((item) =>
      itemOf(item, {
        guid: item.guid?.value,
        title: item.title,
        date: item.pubDate ?? item.dc?.dates?.[0],
        enclosures: item.enclosures ?? [],
      }),
    ),
  };
}

function fromAtom(feed: AtomFeed.Feed<string>): FeedPage {
  const { title, subtitle, authors, logo, links, entries = [] } = feed;
  return {
    format: 'atom',
    ...pageOf(feed, {
      title: title?.value,
      author: authors?.[0]?.name,
      description: subtitle?.value,
      image: logo,
      links,
    }),
    items: entries.map((entry) =>
      itemOf(entry, {
        guid: entry.id,
        title: entry.title?.value,
        date: entry.published ?? entry.updated,
        enclosures: (entry.links ?? []).flatMap(({ rel, href, type }) =>
          rel === 'enclosure' ? { url: href, type } : [],
        ),
      }),
    ),
  };
}

export function parsePage(text: string): FeedPage {
  const notAFeed = (cause?: unknown): Error =>
    problem(WEB_PAGE.test(text.slice(0, 2000)) ? 'webPage' : 'notAFeed', cause);
  let parsed;
  try {
    parsed = parseFeed(text.replace(FRACTION_OF_A_SECOND, '$1'));
  } catch (error) {
    throw error instanceof DetectError ? notAFeed(error) : problem('brokenFeed', error);
  }
  if (parsed.format !== 'rss' && parsed.format !== 'atom') throw notAFeed();
  // The parser forgives a missing end, which would pass for a publisher dropping episodes.
  if (!FEED_END.test(text)) throw problem('brokenFeed');
  return parsed.format === 'rss' ? fromRss(parsed.feed) : fromAtom(parsed.feed);
}
