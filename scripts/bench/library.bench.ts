import { strict as assert } from 'node:assert';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { addChild, signInChild, signUpParent } from '#tests/support/people.ts';
import { type Backstage, openBackstage } from '../demo/backstage.ts';
import { type Bench, type BenchContext, type Figure, HOLD } from './figure.ts';
import { addAndScan, madeUpName, writeLargeLibrary } from './largeLibrary.ts';
import { interleaved, longestHold, median, percentile, timed } from './measure.ts';
import { startMpd } from './mpd.ts';

const sized = (files: number): string => `${files.toLocaleString('en')} files`;

async function asParent<T>(scratch: string, work: (backstage: Backstage) => Promise<T>): Promise<T> {
  const backstage = await openBackstage(mkdtempSync(join(scratch, 'data-')), { scryptCost: 16 });
  try {
    await signUpParent(backstage.call);
    return await work(backstage);
  } finally {
    await backstage.services.close();
  }
}

/** MPD is already running, and reads no cover; the scan pays for its worker, and fingerprints sounds and covers. */
async function scanning({ quick, scratch }: BenchContext): Promise<Figure[]> {
  const folder = join(scratch, 'scanned');
  const paths = await writeLargeLibrary(folder, quick ? 100 : 5000, { covers: true });
  await using mpd = await startMpd(folder, scratch);
  assert.equal(await mpd.songs(), paths.length);
  const [ours, peer] = await interleaved(
    quick ? 1 : 5,
    () =>
      asParent(scratch, async (backstage) => {
        const { call, services } = backstage;
        const first = await timed(() => addAndScan(backstage, folder));
        const again = await timed(() => call('library.rescan', undefined).then(services.library.scanned));
        assert.equal((await call('library.overview', undefined)).files, paths.length);
        return { first, again };
      }),
    () => timed(mpd.rescan),
  );
  const first = median(ours.map((run) => run.first));
  return [
    {
      name: `First scan of ${sized(paths.length)} with covers`,
      value: first,
      unit: 'ms',
      baseline: { name: 'MPD', value: median(peer) },
      target: { timesBaseline: 1.5 },
    },
    {
      name: 'Unchanged rescan',
      value: median(ours.map((run) => run.again)),
      unit: 'ms',
      baseline: { name: 'first scan', value: first },
      target: { timesBaseline: 0.1 },
    },
  ];
}

const titlesOf = (count: number): string[] =>
  Array.from({ length: count }, (_, file) => madeUpName(`title ${file}`, 2 + (file % 3)));

/** What a child types on the way to some titles, from the second letter on, and words that match nothing. */
function keystrokes(titles: number): string[] {
  return [...titlesOf(titles), 'introuvable'].flatMap((title) =>
    Array.from(title.slice(1, 12), (_, at) => title.slice(0, at + 2)),
  );
}

/** Words run together, a letter missing, a wrong letter, and spelling by sound. */
const MISTAKES: ((title: string) => string)[] = [
  (title) => title.replaceAll(' ', ''),
  (title) => title.slice(0, -3) + title.slice(-2),
  (title) => `${title.slice(0, -2)}w${title.slice(-1)}`,
  (title) => title.replaceAll('f', 'ph').replaceAll('cœ', 'ke').replaceAll('é', 'ai').replaceAll('i', 'y'),
];

async function searching({ quick, scratch }: BenchContext): Promise<Figure[]> {
  const [folder, tenth] = [join(scratch, 'searched'), join(scratch, 'tenth')];
  const { length: files } = await writeLargeLibrary(folder, quick ? 500 : 50_000);
  await writeLargeLibrary(tenth, files / 10);
  const tenthTimes: number[] = [];
  for (let run = 0; run < (quick ? 1 : 3); run++)
    tenthTimes.push(await asParent(scratch, (backstage) => timed(() => addAndScan(backstage, tenth))));

  return asParent(scratch, async (backstage) => {
    const { call } = backstage;
    const child = await addChild(call);
    await call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'enhanced' } });
    let scanTime = 0;
    const scanHold = await longestHold(
      async () => (scanTime = await timed(() => addAndScan(backstage, folder))),
    );
    await signInChild(call, child);

    async function search(text: string, times: number[]): Promise<string[]> {
      const start = performance.now();
      const { entries } = await call('music.search', { text });
      times.push(performance.now() - start);
      return entries.map(({ title }) => title);
    }
    const times = { typing: [] as number[], mistaken: [] as number[] };
    let [found, missed] = [0, 0];
    const browsingHold = await longestHold(async () => {
      for (const text of keystrokes(quick ? 2 : 40)) found += (await search(text, times.typing)).length;
      for (const title of titlesOf(quick ? 5 : 60))
        for (const mistake of MISTAKES)
          if (!(await search(mistake(title), times.mistaken)).includes(title)) missed += 1;
      for (const kind of ['album', 'artist', 'folder'] as const) await call('music.shelf', { kind });
    });
    assert.ok(found > times.typing.length, 'The searches found too little to mean anything');
    const quickly = { unit: 'ms', target: { atMost: 30 } } as const;
    return [
      {
        name: `First scan of ${sized(files)}`,
        value: scanTime,
        unit: 'ms',
        baseline: { name: sized(files / 10), value: median(tenthTimes) },
        target: { timesBaseline: 12 },
      },
      {
        ...quickly,
        name: `A child's search over ${sized(files)}, 95th percentile`,
        value: percentile(times.typing, 95),
      },
      {
        ...quickly,
        name: 'The same, for whole titles with a mistake',
        value: percentile(times.mistaken, 95),
      },
      {
        name: 'Of those, titles not on the first page',
        value: (100 * missed) / times.mistaken.length,
        unit: '%',
      },
      {
        ...HOLD.listening,
        name: `Longest hold of the main thread, scanning ${sized(files)}`,
        value: scanHold,
      },
      {
        ...HOLD.listening,
        name: 'Longest hold of the main thread, searching and browsing them',
        value: browsingHold,
      },
    ];
  });
}

const bench: Bench = async (context) => [...(await scanning(context)), ...(await searching(context))];
export default bench;
