import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parseFeed } from 'feedsmith';
import { rssOf } from '#tests/podcasts/feeds.ts';
import { file, startPublisher } from '#tests/podcasts/standIn.ts';
import { addChild, signUpParent } from '#tests/support/people.ts';
import { openBackstage } from '../demo/backstage.ts';
import { type Bench, HOLD } from './figure.ts';
import { interleaved, longestHold, median, timed } from './measure.ts';

const SUBSCRIPTIONS = 50;
/** Real feeds take 1 to 3 kB for each episode, mostly in descriptions. */
const SUMMARY = 'Une histoire à écouter le soir, sous la couette. '.repeat(20);

function feedOf(title: string, length: number): string {
  const episodes = Array.from({ length }, (_, index) => ({
    title: `L’aventure numéro ${index}`,
    itunes: {
      summary: SUMMARY,
      subtitle: title,
      author: 'Radio Lucioles',
      explicit: 'no',
      episodeType: 'full',
      episode: index + 1,
    },
  }));
  return rssOf({ title, episodes });
}

/** From the services' creation to the picker's first answer, background work begun. */
async function startUp(dataDir: string): Promise<number> {
  const start = performance.now();
  const { services, call } = await openBackstage(dataDir);
  services.podcasts.start?.();
  await call('picker.profiles', undefined);
  const elapsed = performance.now() - start;
  await services.close();
  return elapsed;
}

const bench: Bench = async ({ quick, scratch }) => {
  const publisher = await startPublisher();
  const [bare, subscribed] = [join(scratch, 'bare'), join(scratch, 'subscribed')];
  const founder = await openBackstage(bare, { scryptCost: 16 });
  const parent = await signUpParent(founder.call);
  const childIds = [(await addChild(founder.call)).childId];
  await founder.services.close();
  cpSync(bare, subscribed, { recursive: true });

  const { services, call } = await openBackstage(subscribed, { scryptCost: 16 });
  await call('session.signIn', { ...parent, remember: false });
  const xml = feedOf('Mille histoires', 1000);
  const url = publisher.serve('/mille', file(xml));

  async function subscribeOnce(measure: typeof timed): Promise<number> {
    let uri = '';
    const figure = await measure(async () => ({ uri } = await call('podcasts.subscribe', { url, childIds })));
    await call('podcasts.remove', { uri });
    return figure;
  }

  const first = await subscribeOnce(timed);
  const [ours, parser] = await interleaved(
    quick ? 3 : 15,
    () => subscribeOnce(timed),
    () => timed(() => parseFeed(xml)),
  );
  const hold = await subscribeOnce(longestHold);

  for (let number = 0; number < SUBSCRIPTIONS; number += 1) {
    const show = publisher.serve(`/${number}`, file(feedOf(`Émission ${number}`, quick ? 5 : 200)));
    await call('podcasts.subscribe', { url: show, childIds });
  }
  await services.close();
  await publisher.close();
  const [withShows, without] = await interleaved(
    quick ? 3 : 21,
    () => startUp(subscribed),
    () => startUp(bare),
  );

  return [
    {
      name: 'Subscribing to a feed of 1,000 episodes, from the request to the stored show',
      unit: 'ms',
      value: median(ours),
      baseline: { name: 'the parser alone', value: median(parser) },
      target: { timesBaseline: 2 },
    },
    { name: 'The same, when the worker must first be started from source', unit: 'ms', value: first },
    { name: 'Longest hold of main while that feed is read', value: hold, ...HOLD.listening },
    {
      name: `Start of the services with ${SUBSCRIPTIONS} subscriptions of 200 episodes`,
      unit: 'ms',
      value: median(withShows),
      baseline: { name: 'with none', value: median(without) },
      target: { overBaseline: 5 },
    },
  ];
};

export default bench;
