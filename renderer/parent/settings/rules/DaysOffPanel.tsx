import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/fr';
import { Button, Group, NativeSelect } from '@mantine/core';
import { DatePickerInput } from '@mantine/dates';
import { IconBeach, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { IsoDate } from '#shared/calendar.ts';
import type { DaysOff } from '#shared/moments.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { IconButton } from '../../kit/IconButton.tsx';
import { useChildren } from '../../kit/useChildren.ts';

const CALENDAR = {
  locale: 'fr',
  valueFormat: 'ddd D MMMM YYYY',
  maxLevel: 'year' as const,
  weekendDays: [],
  ariaLabels: {
    nextMonth: 'Mois suivant',
    previousMonth: 'Mois précédent',
    nextYear: 'Année suivante',
    previousYear: 'Année précédente',
  },
};

const KINDS = [
  { value: 'holiday', label: 'Vacances' },
  { value: 'sick', label: 'Maladie' },
];

interface Props {
  today: IsoDate;
  daysOff: DaysOff[];
  onChange: (daysOff: DaysOff[]) => void;
}

export function DaysOffPanel({ today, daysOff, onChange }: Props): ReactNode {
  const { all } = useChildren();
  const add = (lastDate: IsoDate): void =>
    onChange([...daysOff, { childId: null, kind: 'holiday', firstDate: today, lastDate }]);
  return (
    <Panel
      title="Vacances et jours de maladie"
      description="Du premier au dernier jour inclus, ce sont les règles du samedi qui s’appliquent."
    >
      {daysOff.map((days, index) => {
        const { kind, childId, firstDate, lastDate } = days;
        const change = (changes: Partial<DaysOff>): void =>
          onChange(daysOff.with(index, { ...days, ...changes }));
        return (
          <Group key={index} role="group" aria-label={`Période ${index + 1}`} gap="xs" align="flex-end">
            <NativeSelect
              label="Motif"
              data={KINDS}
              value={kind}
              onChange={({ currentTarget }) =>
                change({ kind: currentTarget.value === 'sick' ? 'sick' : 'holiday' })
              }
            />
            <NativeSelect
              label="Enfant"
              data={[
                { value: '', label: 'Tous' },
                ...all.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={childId ?? ''}
              onChange={({ currentTarget }) => change({ childId: currentTarget.value || null })}
            />
            <DatePickerInput
              {...CALENDAR}
              label="Premier jour"
              minDate={today}
              value={firstDate}
              onChange={(date) =>
                date && change({ firstDate: date, lastDate: date > lastDate ? date : lastDate })
              }
            />
            <DatePickerInput
              {...CALENDAR}
              label="Dernier jour"
              minDate={firstDate > today ? firstDate : today}
              value={lastDate}
              onChange={(date) => date && change({ lastDate: date })}
            />
            <IconButton
              label="Retirer cette période"
              icon={IconTrash}
              onClick={() => onChange(daysOff.toSpliced(index, 1))}
            />
          </Group>
        );
      })}
      <Group align="flex-end">
        <DatePickerInput
          {...CALENDAR}
          label="Vacances jusqu'au…"
          placeholder="À partir d’aujourd’hui"
          leftSection={<IconBeach size="1.1rem" />}
          minDate={today}
          defaultDate={today}
          value={null}
          onChange={(date) => date && add(date)}
        />
        <Button variant="default" leftSection={<IconPlus size="1rem" />} onClick={() => add(today)}>
          Ajouter une période
        </Button>
      </Group>
    </Panel>
  );
}
