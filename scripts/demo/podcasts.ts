import { signInParent } from '#tests/support/people.ts';
import { openBackstage } from './backstage.ts';
import { type DemoFamily, forgetTheTime } from './family.ts';

/** Subscribes the sample family to three shows of the directory, as the publisher stand-in serves them. */
export async function addDemoPodcasts(
  dataDir: string,
  { parent, lea, hugo }: DemoFamily,
  podcastsUrl: string,
): Promise<void> {
  const { call, services } = await openBackstage(dataDir, { podcastsUrl });
  const given = { 'Une histoire et... Oli': [lea], Bestioles: [lea, hugo], 'Les Odyssées': [hugo] };
  try {
    await signInParent(call, parent);
    const directory = await call('podcasts.directory', undefined);
    for (const [title, children] of Object.entries(given)) {
      const { url } = directory.find((show) => show.title === title)!;
      await call('podcasts.subscribe', { url, childIds: children.map(({ childId }) => childId) });
    }
    await call('session.signOut', undefined);
  } finally {
    await services.close();
    forgetTheTime(dataDir);
  }
}
