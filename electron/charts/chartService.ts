import { join } from 'node:path';
import {
  CHART_EXTENSIONS,
  ENRICH_SIZE,
  type JobOutcome,
  type JobProgress,
  PREVIEW_SIZE,
} from '#shared/charts.ts';
import type { chartsCalls, Enrichment } from '#shared/contract/charts.ts';
import { AppError } from '#shared/errors.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Handlers, Publish } from '../platform/handlers.ts';
import type { Log } from '../platform/log.ts';
import type { Paths } from '../platform/paths.ts';
import type { RuleBook } from '../rules/index.ts';
import { enrich } from './finding/enrich.ts';
import { createFinder } from './finding/finder.ts';
import { openMemory, type PausedEnrichment } from './finding/memory.ts';
import { importedCharts } from './imported.ts';
import { runInWorker } from './jobs.ts';
import { pairsOf } from './pick/family.ts';
import { createDailyPicks } from './pick/index.ts';
import type { Job } from './runJob.ts';
import { createYearCharts } from './yearCharts.ts';
import { CHARTS_FILE } from './store.ts';

export interface ChartsDeps {
  db: FamilyDb;
  clock: Clock;
  paths: Paths;
  log: Log;
  publish: Publish;
  desktop: Pick<Desktop, 'pickFiles' | 'pickFolder'>;
  catalogue: Catalogue;
  rules: Pick<RuleBook, 'gateFor' | 'lastingGateFor'>;
}

export interface ChartService {
  handlers: Handlers<typeof chartsCalls>;
  resumeEnriching: () => Promise<void>;
  close: () => void;
}

/** The admin's jobs, one at a time, and the daily pick. */
export function openChartService(deps: ChartsDeps, memoryFile: string): ChartService {
  const { db, clock, paths, log, publish, desktop, catalogue } = deps;
  const file = join(paths.rebuildable, CHARTS_FILE);
  const imported = importedCharts(file);
  const yearCharts = createYearCharts(imported);
  const memory = openMemory(memoryFile, clock);
  const parts = { ...deps, yearCharts, memory, finder: createFinder(catalogue, memory) };
  let running: { progress: JobProgress; stop: AbortController } | null = null;

  async function alone<T>(
    step: JobProgress['step'],
    work: (signal: AbortSignal, tell: (progress: JobProgress) => void) => Promise<T>,
  ): Promise<T> {
    if (running) throw new AppError('CONFLICT', 'Une autre opération est en cours sur les classements.');
    const job = { progress: { step, done: 0 }, stop: new AbortController() };
    running = job;
    publish('stale', ['charts.overview']);
    try {
      return await work(job.stop.signal, (progress) => publish('charts.progress', (job.progress = progress)));
    } finally {
      running = null;
      publish('stale', ['charts.', 'dailyPick.']);
    }
  }

  const run = (job: Job): Promise<JobOutcome> =>
    alone(job.kind === 'import' ? 'reading' : 'ranking', (signal, onProgress) =>
      runInWorker(file, job, { signal, onProgress, log }),
    );
  const runEnrichment = (order: PausedEnrichment): Promise<Enrichment> =>
    alone('enriching', (signal, tell) =>
      enrich(parts, order, { signal, onProgress: (done) => tell({ step: 'enriching', done }) }),
    );

  return {
    handlers: {
      ...createDailyPicks(parts),
      'charts.overview': async () => ({
        totals: imported.totals(),
        imports: imported.imports(),
        coverage: yearCharts.coverage(),
        targets: (await pairsOf(db, clock.today())).map(({ targetYear, parent, child }) => ({
          year: targetYear,
          parentName: parent.name,
          childName: child.name,
        })),
        pausedYear: (await memory.paused())?.year ?? null,
        progress: running?.progress ?? null,
      }),
      'charts.preview': ({ year, style }, admin) =>
        Array.fromAsync(yearCharts.songsOf(year, style ? [style] : [], PREVIEW_SIZE), async (song) => ({
          ...song,
          spotify: await parts.finder.remembered(song, admin),
        })),
      async 'charts.choose'({ what }) {
        if (what === 'files') {
          const filters = [
            { name: 'Classements', extensions: CHART_EXTENSIONS },
            { name: 'Tous les fichiers', extensions: ['*'] },
          ];
          return desktop.pickFiles('Choisir des fichiers de classements', filters);
        }
        const folder = await desktop.pickFolder('Choisir un dossier de classements');
        return folder ? [folder] : [];
      },
      'charts.import': (order) => run({ kind: 'import', ...order, now: clock.now() }),
      'charts.report'({ importId }) {
        const report = imported.reportOf(importId);
        if (!report) throw new AppError('NOT_FOUND', 'Cet import n’existe plus.');
        return report;
      },
      'charts.remove': ({ importId }) => run({ kind: 'remove', importId }),
      'charts.rebuild': () => run({ kind: 'rebuild' }),
      'charts.enrich': ({ year }, { parentId }) => runEnrichment({ year, parentId, songs: ENRICH_SIZE }),
      async 'charts.cancel'() {
        if (running) return running.stop.abort();
        await memory.setPaused(null);
        publish('stale', ['charts.overview']);
      },
    },
    async resumeEnriching() {
      const paused = await memory.paused();
      if (paused && !running) await runEnrichment(paused);
    },
    close() {
      running?.stop.abort();
      memory.close();
    },
  };
}
