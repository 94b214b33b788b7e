import { Button } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { ChartsOverview } from '#shared/contract/charts.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Coverage } from './Coverage.tsx';
import { ImportHistory } from './ImportHistory.tsx';
import { ImportPanel } from './ImportPanel.tsx';
import { JobBar } from './JobBar.tsx';
import { toastOutcome } from './outcome.ts';
import { Preview } from './Preview.tsx';

function Panels({ overview }: { overview: ChartsOverview }): ReactNode {
  const { coverage, targets, totals, imports, progress, pausedYear } = overview;
  const [chosenYear, setYear] = useState<number | null>(null);
  const covered = coverage.map(({ year }) => year);
  const year =
    [chosenYear, ...targets.map((target) => target.year)].find(
      (wanted) => wanted && covered.includes(wanted),
    ) ?? Math.max(...covered);
  const busy = progress !== null;
  return (
    <>
      {progress && <JobBar started={progress} />}
      <ImportPanel totals={totals} busy={busy} />
      <Coverage coverage={coverage} targets={targets} selected={year} onSelect={setYear} />
      <Preview years={covered} year={year} onYear={setYear} busy={busy} pausedYear={pausedYear} />
      <ImportHistory imports={imports} busy={busy} />
    </>
  );
}

export function ChartsPage(): ReactNode {
  const overview = useCall('charts.overview');
  const errorTitle = 'Impossible de reconstruire le catalogue';
  const rebuild = useAction('charts.rebuild', {
    errorTitle,
    onSuccess: (outcome) => toastOutcome(outcome, 'Catalogue reconstruit', errorTitle),
  });
  return (
    <Page
      title="Classements"
      description={'Les succès de chaque année, pour «\u00a0Ce que ton parent écoutait à ton âge\u00a0».'}
      actions={
        <Button
          variant="default"
          leftSection={<IconRefresh size="1.125rem" />}
          disabled={Boolean(overview.data?.progress)}
          onClick={() => rebuild.mutate(undefined)}
        >
          Reconstruire le catalogue
        </Button>
      }
    >
      <Loaded query={overview} errorTitle="Impossible de charger les statistiques">
        {(data) => <Panels overview={data} />}
      </Loaded>
    </Page>
  );
}
