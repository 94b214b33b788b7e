import { ActionIcon, Group, NativeSelect, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconHistory } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { IsoDate } from '#shared/calendar.ts';
import { PERIOD_UNITS, type PeriodUnit } from '#shared/periods.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { ChildChoice } from '../kit/ChildChoice.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { periodInWords } from './dates.ts';
import { ListeningActions } from './ListeningActions.tsx';
import { Report } from './Report.tsx';

const UNITS: Record<PeriodUnit, string> = { week: 'Semaine', month: 'Mois', year: 'Année' };

export function AnalyticsPage(): ReactNode {
  const childId = useChildren().chosen?.id ?? null;
  const [when, setWhen] = useState<{ unit: PeriodUnit; date?: IsoDate }>({ unit: 'week' });
  const analytics = useCall('history.analytics', { ...when, childId }, { keepPrevious: true });
  const { period, earlier, later } = analytics.data ?? {};

  const arrow = (label: string, date: IsoDate | null | undefined, icon: ReactNode): ReactNode => (
    <ActionIcon
      variant="default"
      size="input-sm"
      aria-label={label}
      disabled={!date}
      onClick={() => date && setWhen({ ...when, date })}
    >
      {icon}
    </ActionIcon>
  );

  return (
    <Page
      title="Analytics"
      description="Ce que vos enfants ont écouté dans Ritournelle."
      actions={<ListeningActions to="/analytics/history" label="Historique complet" icon={IconHistory} />}
    >
      <Group justify="space-between" gap="sm">
        <ChildChoice everyone="Tous" />
        <Group gap="xs">
          <NativeSelect
            aria-label="Période"
            data={PERIOD_UNITS.map((value) => ({ value, label: UNITS[value] }))}
            value={when.unit}
            onChange={({ currentTarget }) =>
              setWhen({ unit: PERIOD_UNITS[currentTarget.selectedIndex] ?? 'week' })
            }
          />
          {arrow('Période précédente', earlier, <IconChevronLeft size="1.1rem" />)}
          <Text role="status" fw={700} miw="9.5rem" ta="center">
            {period && periodInWords(period)}
          </Text>
          {arrow('Période suivante', later, <IconChevronRight size="1.1rem" />)}
        </Group>
      </Group>
      <Loaded query={analytics} errorTitle="Impossible de charger les statistiques">
        {(loaded) => <Report {...loaded} />}
      </Loaded>
    </Page>
  );
}
