// Reads real feeds as the app does, and compares with what another XML reader found in them.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { listingOf } from '#electron/podcasts/feed/listing.ts';
import { readOpml } from '#electron/podcasts/feed/opml.ts';
import { type FeedItem, parsePage } from '#electron/podcasts/feed/parse.ts';
import { xmlText } from '#electron/podcasts/feed/xmlText.ts';
import { identify } from '#electron/podcasts/identity.ts';

interface ExpectedItem {
  title: string;
  date: string | null;
  durationSeconds: number | null;
}
type Expected = Record<string, unknown> & {
  first: ExpectedItem;
  last: ExpectedItem;
  unreadableDates: number;
  withAudio: number;
  trailers: number;
};

/** Real feeds belong to their publishers, so they live beside the repository, when they are there at all. */
const FOLDER = resolve(import.meta.dirname, '../../shared/podcasts');
/** Items that are rightly not listed, though they are no trailers: an advert, and one that the feed holds twice. */
const LEFT_OUT: Record<string, number> = { 'radiofrance-bestioles.xml': 1, 'baddates-oldradio.xml': 1 };

if (!existsSync(FOLDER)) {
  console.log(`Nothing checked: there are no real feeds in ${FOLDER}.`);
  process.exit(0);
}

const textOf = (...path: string[]): string => xmlText(readFileSync(join(FOLDER, ...path)));

function report(name: string, faults: string[]): void {
  console.log(
    `${faults.length > 0 ? 'FAIL' : 'ok  '} ${name}${faults.map((fault) => `\n       ${fault}`).join('')}`,
  );
  if (faults.length > 0) process.exitCode = 1;
}

function differences(found: Record<string, unknown>, expected: Record<string, unknown>): string[] {
  return Object.entries(found).flatMap(([name, value]) =>
    isDeepStrictEqual(value, expected[name])
      ? []
      : `${name} is ${JSON.stringify(value)}, not ${JSON.stringify(expected[name])}`,
  );
}

const summaryOf = ({ title, publishedAt, durationSeconds }: FeedItem): ExpectedItem => ({
  title,
  date: publishedAt === null ? null : new Date(publishedAt).toISOString().replace('.000', ''),
  durationSeconds,
});
const comparable = ({ title, date, durationSeconds }: ExpectedItem): ExpectedItem => ({
  title,
  date,
  durationSeconds,
});

function faultsIn(name: string, expected: Expected): string[] {
  const page = parsePage(textOf('feeds', name));
  const { items } = page;
  const count = (test: (item: FeedItem) => unknown): number => items.filter(test).length;
  const guids = items.flatMap(({ guid }) => guid ?? []);
  const { episodes } = listingOf([{ page, url: 'https://editeur.example/' }]);
  return differences(
    {
      format: page.format,
      title: page.title,
      items: items.length,
      withAudio: count(({ audioUrl }) => audioUrl),
      httpAudio: count(({ audioUrl }) => audioUrl?.startsWith('http:')),
      explicitItems: count(({ explicit }) => explicit),
      showExplicit: page.explicit,
      serial: page.serial,
      first: summaryOf(items[0]!),
      last: summaryOf(items.at(-1)!),
      seasons: new Set(items.flatMap(({ season }) => season ?? [])).size,
      trailers: count(({ type }) => type === 'trailer'),
      bonus: count(({ type }) => type === 'bonus'),
      withoutGuid: items.length - guids.length,
      repeatedGuids: guids.length - new Set(guids).size,
      unreadableDates: count(({ publishedAt }) => publishedAt === null),
      nextPage: page.nextPage,
      newFeedUrl: page.newFeedUrl,
      episodes: new Set(identify(episodes, []).map(({ id }) => id)).size,
    },
    {
      ...expected,
      serial: expected.itunesType === 'serial',
      first: comparable(expected.first),
      last: comparable(expected.last),
      episodes: expected.withAudio - expected.trailers - (LEFT_OUT[name] ?? 0),
    },
  );
}

const { feeds }: { feeds: Record<string, Expected> } = JSON.parse(textOf('expected.json'));
for (const [name, expected] of Object.entries(feeds)) report(name, faultsIn(name, expected));

const opml = textOf('opml', 'radiofeed.opml');
report(
  'radiofeed.opml',
  differences({ feeds: readOpml(opml).length }, { feeds: new Set(opml.match(/xmlUrl="[^"]+"/g)).size }),
);
