import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type Bench, HOLD } from './figure.ts';
import { interleaved, median, timed } from './measure.ts';
import { WEEKLY_ROWS, writeWeeklyCharts } from './weeklyCharts.ts';

const figures = z.object({
  added: z.int(),
  totalMs: z.number(),
  importMs: z.number(),
  holdMs: z.number(),
  peakMiB: z.number(),
});
type Run = z.infer<typeof figures>;

const bench: Bench = async ({ quick, scratch }) => {
  const rows = quick ? WEEKLY_ROWS / 10 : WEEKLY_ROWS;
  const [file, tenfoldFile] = [join(scratch, 'weeks.csv'), join(scratch, 'tenfold.csv')];
  writeWeeklyCharts(file, rows);
  writeWeeklyCharts(tenfoldFile, rows * 10);

  // The app runs a bundle. Here a cache, filled by a first run, keeps the stripping of types out of the figures.
  const env = { ...process.env, NODE_COMPILE_CACHE: join(scratch, 'compiled') };

  async function onNewDatabase<T>(work: (database: string) => T | Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(scratch, 'run-'));
    const result = await work(join(folder, 'charts.db'));
    rmSync(folder, { recursive: true });
    return result;
  }
  const ours = (source: string, expected: number): Promise<Run> =>
    onNewDatabase((database) => {
      const script = join(import.meta.dirname, 'chartsImport.ts');
      const run = figures.parse(
        JSON.parse(execFileSync(process.execPath, [script, database, source], { encoding: 'utf8', env })),
      );
      if (run.added !== expected) throw new Error(`Imported ${run.added} rows of ${expected}`);
      return run;
    });
  const sqlite = (): Promise<number> =>
    onNewDatabase((database) =>
      timed(() => execFileSync('sqlite3', [database, `.import --csv '${file}' weeks`])),
    );

  await ours(file, rows);
  const [runs, bare] = await interleaved(quick ? 1 : 5, () => ours(file, rows), sqlite);
  const tenfold = await ours(tenfoldFile, rows * 10);
  const typical = (figure: keyof Run): number => median(runs.map((run) => run[figure]));
  const baseline = { name: 'sqlite3 .import', value: median(bare) };
  const size = `${rows.toLocaleString('en')} rows`;

  return [
    {
      name: `Charts: import ${size}`,
      value: typical('importMs'),
      unit: 'ms',
      baseline,
      target: { timesBaseline: 3 },
    },
    {
      name: 'Charts: import and rebuild',
      value: typical('totalMs'),
      unit: 'ms',
      baseline,
      target: { timesBaseline: 4 },
    },
    {
      name: 'Charts: longest hold of the main thread',
      value: Math.max(...[...runs, tenfold].map(({ holdMs }) => holdMs)),
      ...HOLD.elsewhere,
    },
    {
      name: 'Charts: ten times the rows, time',
      value: tenfold.totalMs,
      unit: 'ms',
      baseline: { name: size, value: typical('totalMs') },
      target: { timesBaseline: 12 },
    },
    {
      name: 'Charts: ten times the rows, peak memory',
      value: tenfold.peakMiB,
      unit: 'MiB',
      baseline: { name: size, value: typical('peakMiB') },
      target: { timesBaseline: 1.5 },
    },
  ];
};

export default bench;
