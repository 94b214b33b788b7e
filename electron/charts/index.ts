import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '#shared/calendar.ts';
import type { chartsCalls } from '#shared/contract/charts.ts';
import type { Feature } from '../platform/feature.ts';
import { inBackground } from '../platform/log.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import type { Unsubscribe } from '../platform/signal.ts';
import type { ChartsDeps, ChartService } from './chartService.ts';

/** Spotify's own lock-out is kept by its client, so a try that comes too early costs no call. */
const RESUME_EVERY = 10 * MINUTE;

/** Nothing of the charts is loaded or opened until it is first needed. */
export function createCharts(deps: ChartsDeps): Feature<typeof chartsCalls> {
  const { clock, log, paths } = deps;
  const memoryFile = join(paths.rebuildable, 'charts-matches.db');
  let opened: ChartService | undefined;
  let stopResuming: Unsubscribe | undefined;

  async function chartService(): Promise<ChartService> {
    if (opened) return opened;
    const { openChartService } = await import('./chartService.ts');
    await yieldToEventLoop();
    return (opened ??= openChartService(deps, memoryFile));
  }
  async function resume(): Promise<void> {
    if (existsSync(memoryFile)) await (await chartService()).resumeEnriching();
  }

  return {
    handlers: {
      'charts.overview': async (...call) => (await chartService()).handlers['charts.overview'](...call),
      'charts.preview': async (...call) => (await chartService()).handlers['charts.preview'](...call),
      'charts.choose': async (...call) => (await chartService()).handlers['charts.choose'](...call),
      'charts.import': async (...call) => (await chartService()).handlers['charts.import'](...call),
      'charts.report': async (...call) => (await chartService()).handlers['charts.report'](...call),
      'charts.remove': async (...call) => (await chartService()).handlers['charts.remove'](...call),
      'charts.rebuild': async (...call) => (await chartService()).handlers['charts.rebuild'](...call),
      'charts.enrich': async (...call) => (await chartService()).handlers['charts.enrich'](...call),
      'charts.cancel': async (...call) => (await chartService()).handlers['charts.cancel'](...call),
      'dailyPick.list': async (...call) => (await chartService()).handlers['dailyPick.list'](...call),
      'dailyPick.toApprove': async (...call) =>
        (await chartService()).handlers['dailyPick.toApprove'](...call),
    },
    start() {
      stopResuming = clock.every(RESUME_EVERY, () =>
        inBackground(log, 'resume enriching the charts', resume()),
      );
    },
    close() {
      stopResuming?.();
      opened?.close();
    },
  };
}
