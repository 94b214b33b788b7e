import type { discoveryCalls, StoryInProgress } from '#shared/contract/discovery.ts';
import { AppError } from '#shared/errors.ts';
import { isItem, type Item, type Uri } from '#shared/music.ts';
import type { Screened, Vetted } from '#shared/vetted.ts';
import { anyOf } from '../db/connection.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Gate } from '../rules/gate.ts';
import type { DiscoveryContext } from './context.ts';
import type { DailySearch, Search } from './dailySearch.ts';
import { withAllowedItems } from './listening.ts';

type Calls = Pick<typeof discoveryCalls, 'discovery.shows' | 'stories.inProgress' | 'stories.places'>;

export const MOST_SHOWS = 24;
const SHOW_SEARCH: Search = { text: 'histoires pour enfants', kind: 'show', pages: 3 };
const MOST_IN_PROGRESS = 4;
const LATEST_PLACES = 100;

const showOf = ({ within, uri }: Item): Uri => within.find((holder) => holder.includes(':show:')) ?? uri;

export function storyHandlers(context: DiscoveryContext, dailySearch: DailySearch): Handlers<Calls> {
  const { db, catalogue, rules, browsing } = context;

  /** An episode may be approved without its show. */
  async function openableShow(item: Item, gate: Gate): Promise<Uri | null> {
    const uri = showOf(item);
    if (uri === item.uri) return null;
    const [show] = await catalogue.recall([uri], gate.listener);
    return (show ? gate.refusal(show) : gate.strict) ? null : uri;
  }

  /** Listing a show over the network would cost the home screen calls. */
  async function episodeAfter(item: Item, from: Uri | null, gate: Gate): Promise<Vetted<Item> | undefined> {
    if (from === null || !catalogue.traitsOf(from).listsOffline) return undefined;
    const episodes = gate.vetAll(
      (await catalogue.contents(from, { listener: gate.listener })).filter(isItem),
    );
    return episodes[episodes.findIndex(({ uri }) => uri === item.uri) + 1];
  }

  return {
    async 'discovery.shows'(_, child) {
      if ((await rules.gateFor(child)).strict) return [];
      const { entries, failure } = await dailySearch.today(SHOW_SEARCH, child);
      if (failure && entries.length === 0) throw new AppError(failure.code, failure.message);
      const shows = entries.flatMap((show) => (isItem(show) || show.explicit || !show.cover ? [] : [show]));
      return (await rules.gateFor(child)).vetAll(shows).slice(0, MOST_SHOWS);
    },

    async 'stories.inProgress'(_, child) {
      const places = await db
        .selectFrom('resumePoints')
        .select(['uri', 'positionMs', 'finished'])
        .where('childId', '=', child.childId)
        .orderBy('updatedAt', 'desc')
        .orderBy('finished')
        .limit(LATEST_PLACES)
        .execute();
      const gate = await rules.gateFor(child);
      const allowed = (await withAllowedItems(context, gate, places)).filter(({ item }) => item.available);
      const stories: Screened<StoryInProgress>[] = [];
      for (const [latest] of Map.groupBy(allowed, ({ item }) => showOf(item)).values()) {
        if (!latest || stories.length === MOST_IN_PROGRESS) break;
        const from = await openableShow(latest.item, gate);
        const item = latest.row.finished ? await episodeAfter(latest.item, from, gate) : latest.item;
        const positionMs = places.find(({ uri }) => uri === item?.uri)?.positionMs ?? 0;
        if (item) stories.push({ item, positionMs, from });
      }
      return stories;
    },

    async 'stories.places'({ uri }, child) {
      const { entries } = await browsing.open(uri, await rules.gateFor(child));
      const places = await db
        .selectFrom('resumePoints')
        .select(['uri', 'positionMs', 'finished'])
        .where('childId', '=', child.childId)
        .where('uri', 'in', anyOf(entries.map((entry) => entry.uri)))
        .execute();
      return Object.fromEntries(
        places.map((place) => [place.uri, { positionMs: place.positionMs, finished: place.finished === 1 }]),
      );
    },
  };
}
