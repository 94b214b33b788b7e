import type { insightsCalls } from '#shared/contract/insights.ts';
import type { Feature } from '../platform/feature.ts';
import { analyticsOf } from './analytics.ts';
import type { Deps } from './context.ts';
import { countersOf } from './counters.ts';
import { journalOf } from './journal.ts';
import { newTodayOf, playsOf } from './plays.ts';
import { checkDatabase, checkKeychain } from './selfChecks.ts';

export function createInsights(deps: Deps): Feature<typeof insightsCalls> {
  const { clock, desktop } = deps;
  return {
    handlers: {
      'history.counters': (_, parent) => countersOf(deps, parent),
      'history.plays': (input, parent) => playsOf(deps, input, parent),
      'history.newToday': ({ childId }, parent) => newTodayOf(deps, childId, parent),
      'history.analytics': (input, parent) => analyticsOf(deps, input, parent),
      async 'history.export'({ childId }) {
        const path = await desktop.pickSavePath(
          'Exporter l’historique',
          `ritournelle-historique-${clock.today()}.csv`,
          [{ name: 'Tableur (CSV)', extensions: ['csv'] }],
        );
        if (path === null) return null;
        const { writeHistory } = await import('./spreadsheet.ts');
        return { plays: await writeHistory(deps, childId, path) };
      },
      'journal.lines': (input) => journalOf(deps, input),
      'diagnostics.database': () => checkDatabase(deps),
      'diagnostics.keychain': () => checkKeychain(deps),
    },
  };
}
