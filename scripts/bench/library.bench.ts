import { strict as assert } from 'node:assert';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { parseFile } from 'music-metadata';
import { addChild, signInChild, signUpParent } from '#tests/support/people.ts';
import { type Backstage, openBackstage } from '../demo/backstage.ts';
import { type Bench, type BenchContext, type Figure, HOLD } from './figure.ts';
import { addAndScan, madeUpName, writeLargeLibrary } from './largeLibrary.ts';
import { interleaved, longestHold, median, percentile, timed } from './measure.ts';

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

/** The baseline parses a ready list of files one after another, already loaded; the scan pays for its worker. */
async function scanning({ quick, scratch }: BenchContext): Promise<Figure[]> {
  const folder = join(scratch, 'scanned');
  const paths = await writeLargeLibrary(folder, quick ? 100 : 5000);
  const [ours, alone] = await interleaved(
    quick ? 1 : 5,
    () =>
      asParent(scratch, async (backstage) => {
        const { call, services } = backstage;
        const first = await timed(() => addAndScan(backstage, folder));
        const again = await timed(() => call('library.rescan', undefined).then(services.library.scanned));
        assert.equal((await call('library.overview', undefined)).files, paths.length);
        return { first, again };
      }),
    () =>
      timed(async () => {
        for (const path of paths) await parseFile(path, { duration: true });
      }),
  );
  const first = median(ours.map((run) => run.first));
  return [
    {
      name: `First scan of ${sized(paths.length)}`,
      value: first,
      unit: 'ms',
      baseline: { name: 'music-metadata alone', value: median(alone) },
      target: { timesBaseline: 1.3 },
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

/** What a child types on the way to some titles, from the second letter on, and words that match nothing. */
function keystrokes(titles: number): string[] {
  const typed = Array.from({ length: titles }, (_, file) => madeUpName(`title ${file}`, 2 + (file % 3)));
  return [...typed, 'introuvable'].flatMap((title) =>
    Array.from(title.slice(1, 12), (_, at) => title.slice(0, at + 2)),
  );
}

async function searching({ quick, scratch }: BenchContext): Promise<Figure[]> {
  const folder = join(scratch, 'searched');
  const { length: files } = await writeLargeLibrary(folder, quick ? 500 : 50_000);
  return asParent(scratch, async (backstage) => {
    const { call } = backstage;
    const child = await addChild(call);
    await call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'enhanced' } });
    const scanHold = await longestHold(() => addAndScan(backstage, folder));
    await signInChild(call, child);

    const times: number[] = [];
    let found = 0;
    const browsingHold = await longestHold(async () => {
      for (const text of keystrokes(quick ? 2 : 40)) {
        times.push(await timed(async () => (found += (await call('music.search', { text })).entries.length)));
      }
      for (const kind of ['album', 'artist', 'folder'] as const) await call('music.shelf', { kind });
    });
    assert.ok(found > times.length, 'The searches found too little to mean anything');
    return [
      {
        name: `A child's search over ${sized(files)}, 95th percentile`,
        value: percentile(times, 95),
        unit: 'ms',
        target: { atMost: 30 },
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
