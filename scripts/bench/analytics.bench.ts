import { join } from 'node:path';
import { writeHistory } from '#electron/insights/spreadsheet.ts';
import { addChild, signUpParent } from '#tests/support/people.ts';
import { openBackstage } from '../demo/backstage.ts';
import { type Bench, HOLD } from './figure.ts';
import { madeUpTracks, writeLongHistory } from './longHistory.ts';
import { interleaved, longestHold, median, timed } from './measure.ts';

const CHILDREN = ['Léa', 'Hugo', 'Zoé', 'Noé', 'Inès', 'Tom'];

/** The hardest case: every play falls within the one year that is asked for. */
const bench: Bench = async ({ quick, scratch }) => {
  const [plays, tracks, runs] = quick ? [5000, 500, 3] : [500_000, 50_000, 9];
  const backstage = await openBackstage(join(scratch, 'data'), { scryptCost: 16 });
  const { call, services } = backstage;
  try {
    await signUpParent(call);
    const childIds: string[] = [];
    for (const name of CHILDREN) childIds.push((await addChild(call, { name })).childId);
    const until = `${new Date().getFullYear() - 1}-12-31`;
    await writeLongHistory(backstage, { childIds, items: madeUpTracks(tracks), plays, until, days: 365 });

    async function readYear(): Promise<void> {
      const year = await call('history.analytics', { unit: 'year', date: until });
      if (year.plays !== plays) throw new Error(`The year holds ${year.plays} plays, not ${plays}`);
    }
    const topTracks = services.connection.prepare(
      'SELECT uri, count(*) AS n FROM plays GROUP BY uri ORDER BY n DESC LIMIT 10',
    );
    const [ours, bare] = await interleaved(
      runs,
      () => timed(readYear),
      () => timed(() => topTracks.all()),
    );

    const hold = await longestHold(readYear);
    return [
      {
        name: `A year of analytics, ${plays} plays`,
        value: median(ours),
        unit: 'ms',
        baseline: { name: 'top tracks alone, from the plays', value: median(bare) },
        target: { atMost: 100 },
      },
      { name: 'Longest hold of main during it', value: hold, ...HOLD.elsewhere },
      {
        name: 'Longest hold of main while exporting the history',
        value: await longestHold(() => writeHistory(services, null, join(scratch, 'historique.csv'))),
        ...HOLD.elsewhere,
      },
    ];
  } finally {
    await services.close();
  }
};

export default bench;
