import { onTestFinished } from 'vitest';
import type { Environment } from '#electron/platform/feature.ts';
import type { Uri } from '#shared/music.ts';
import type { FilterLevel } from '#shared/rules.ts';
import type { StandInShow } from '#tests/podcasts/feeds.ts';
import { feed, startPublisher } from '#tests/podcasts/standIn.ts';
import {
  addChild,
  type Child,
  signInChild,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { startApp } from '#tests/support/services.ts';

export const LUCIOLES = { title: 'Les Lucioles', episodes: ['Un', 'Deux', 'Trois'] } satisfies StandInShow;

const noNetwork = async (host: string): Promise<string[]> =>
  Promise.reject(new Error(`${host} was looked up`));

/** A parent, signed in, with Léa and Hugo and a publisher. No name is ever looked up for real. */
export async function household(filterLevel: FilterLevel = 'basic', environment: Partial<Environment> = {}) {
  const publisher = await startPublisher();
  onTestFinished(publisher.close);
  const app = await startApp({
    environment: { podcastsUrl: publisher.url, resolveHost: noNetwork, ...environment },
  });
  const { call } = app;
  await signUpParent(call);
  const lea = await addChild(call, { birthDate: '2022-06-01', overrides: { filterLevel } });
  const hugo = await addChild(call, { name: 'Hugo', birthDate: '2017-06-01', overrides: { filterLevel } });
  const subscribe = async (url: string) =>
    (await call('podcasts.subscribe', { url, childIds: [lea.childId] })).uri;
  const episodes = async (uri: Uri) => (await call('music.open', { uri })).entries;
  const publish = (show: StandInShow) => publisher.serve('/feed', feed(show));

  return {
    app,
    call,
    publisher,
    lea,
    hugo,
    /** For Léa. */
    subscribe,
    publish,
    episodes,
    titles: async (uri: Uri) => (await episodes(uri)).map(({ title }) => title),
    subscription: async () => (await call('podcasts.list'))[0]!,
    as: async <T>(child: Child, act: () => Promise<T>): Promise<T> => {
      await signInChild(call, child);
      try {
        return await act();
      } finally {
        await unlockToParentSpace(call);
      }
    },
    keepPlace: (uri: Uri, positionMs: number) =>
      app.services.db
        .insertInto('resumePoints')
        .values({ childId: lea.childId, uri, positionMs, finished: 0, updatedAt: 0 })
        .execute(),
  };
}
