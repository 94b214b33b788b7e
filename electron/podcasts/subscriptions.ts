import { DAY } from '#shared/calendar.ts';
import type { subscriptionCalls } from '#shared/contract/podcasts.ts';
import type { Notice } from '#shared/household.ts';
import { counted, quoted } from '#shared/text.ts';
import { anyOf } from '../db/connection.ts';
import { flag } from '../db/tables/columns.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { PodcastsContext } from './context.ts';
import { canInsertAdverts } from './directory/index.ts';
import { episodeEntries, showEntry } from './entries.ts';
import { givenShows } from './records.ts';
import type { Episode, Show } from './show.ts';

const NEW_FOR_MS = 14 * DAY;

/** An explicit episode reaches no child, so nobody is asked about it. */
const heldIn = ({ episodes, feed }: Show, held: Episode['held']): Episode[] =>
  [...episodes.values()].filter((episode) => episode.held === held && !episode.explicit && !feed.explicit);

/** Looks at the database first, so that the dashboard loads no feed for nothing. */
export async function reviewNotices({ db, shows }: PodcastsContext): Promise<Notice[]> {
  const any = await db
    .selectFrom('podcastEpisodes')
    .select('id')
    .where('held', '=', 'waiting')
    .limit(1)
    .execute();
  const waiting = any.length === 0 ? [] : (await shows.all()).flatMap((show) => heldIn(show, 'waiting'));
  if (waiting.length === 0) return [];
  return [
    {
      key: 'podcast-episodes',
      level: 'info',
      title: `${counted(waiting.length, 'nouvel épisode', 'nouveaux épisodes')} à vérifier`,
      message: 'Les enfants ne les auront qu’avec votre accord.',
      action: { label: 'Vérifier', route: '/podcasts' },
    },
  ];
}

export function subscriptionHandlers(context: PodcastsContext): Handlers<typeof subscriptionCalls> {
  const { db, clock, rules, shows, refresher, audio } = context;

  const announce = (summary: string, parentId: string): void =>
    rules.announce({ kind: 'rule_change', summary, parentId });

  return {
    async 'podcasts.list'() {
      const [given] = await Promise.all([givenShows(db), audio.ready()]);
      return (await shows.all()).map((show) => ({
        show: showEntry(show),
        url: show.url,
        childIds: given.filter(({ uri }) => uri === show.uri).map(({ childId }) => childId),
        adverts: canInsertAdverts(show.url),
        reviewed: show.reviewed === 1,
        waiting: heldIn(show, 'waiting').map(({ uri }) => uri),
        declined: heldIn(show, 'declined').map(({ uri }) => uri),
        refreshedAt: show.feed.refreshedAt || null,
        problem: show.feed.failure?.message ?? audio.problemOf(show.uri),
        bytes: audio.bytesOf(show.uri),
      }));
    },
    'podcasts.refresh': ({ uri, whole }) => refresher.refresh(uri, { whole }),
    async 'podcasts.setReviewed'({ uri, reviewed }, { parentId }) {
      const show = await shows.subscribed(uri);
      await shows.amend(uri, {}, { reviewed: flag(reviewed) });
      if (!reviewed)
        await shows.review(
          uri,
          heldIn(show, 'waiting').map((episode) => episode.uri),
          true,
        );
      announce(
        `Nouveaux épisodes de ${quoted(show.title)}\u00a0: ${reviewed ? 'à vérifier' : 'automatiques'}`,
        parentId,
      );
    },
    async 'podcasts.review'({ uri, episodes, approved }, { parentId }) {
      const { title } = await shows.subscribed(uri);
      await shows.review(uri, episodes, approved);
      announce(
        `${approved ? 'Approuvé' : 'Écarté'} dans ${quoted(title)}\u00a0: ${counted(episodes.length, 'épisode')}`,
        parentId,
      );
    },
    async 'podcasts.remove'({ uri }, { parentId }) {
      const show = await shows.subscribed(uri);
      await db.deleteFrom('approvals').where('uri', '=', show.uri).execute();
      await shows.remove(show.uri);
      announce(`Podcast retiré\u00a0: ${quoted(show.title)}`, parentId);
      await audio.forgetShow(show.uri);
    },

    async 'stories.newEpisodes'(_, child) {
      const gate = await rules.gateFor(child);
      const since = clock.now() - NEW_FOR_MS;
      const recent = (await shows.all()).flatMap((show) => {
        const episodes = [...show.episodes.values()].filter(
          ({ arrivedAt, publishedAt }) => (arrivedAt ?? publishedAt ?? 0) > since,
        );
        return gate.vetAll(episodeEntries(show, episodes));
      });
      const begun = await db
        .selectFrom('resumePoints')
        .select('uri')
        .where('childId', '=', child.childId)
        .where('uri', 'in', anyOf(recent.map(({ uri }) => uri)))
        .execute();
      const heard = new Set(begun.map(({ uri }) => uri));
      return recent
        .filter(({ uri }) => !heard.has(uri))
        .flatMap(({ uri, within }) => within.map((show) => ({ uri, show })));
    },
  };
}
