import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/fr';
import { ActionIcon, Popover, TextInput, type TextInputProps } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import dayjs from 'dayjs';
import { type ReactNode, useState } from 'react';
import { birthYears } from '#shared/accounts.ts';
import { typedDate } from './typedDate.ts';

/** The calendar opens near these ages, so that most people's year is already on show. */
const LIKELY_AGE = { parent: 38, child: 6 };

const ARIA_LABELS = {
  previousDecade: 'Décennie précédente',
  nextDecade: 'Décennie suivante',
  previousYear: 'Année précédente',
  nextYear: 'Année suivante',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  yearLevelControl: 'Changer d’année',
  monthLevelControl: 'Changer de mois',
};

const UNREADABLE = 'Cette date n’existe pas\u00a0: écrivez-la comme 12/04/2018';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  whose: 'parent' | 'child';
  /** Text that is no date is handed over as it is, so that the form refuses it rather than drops it. */
  value?: string | null;
  onChange: (date: string | null) => void;
}

/** Typed, or picked in a calendar that asks for the year, then the month, then the day, and closes. */
export function BirthDateField({ whose, value, onChange, error, ...props }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [picking, setPicking] = useState(false);
  const today = dayjs().format('YYYY-MM-DD');
  const { from, to } = birthYears(whose, today);
  const date = typedDate(value ?? '');

  const calendar = (
    <Popover opened={picking} onChange={setPicking} position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon aria-label="Ouvrir le calendrier" variant="subtle" onClick={() => setPicking(!picking)}>
          <IconCalendar size="1.125rem" />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <DatePicker
          // Escape then closes the calendar, and not the dialog around it.
          {...{ __stopPropagation: true }}
          locale="fr"
          defaultLevel="decade"
          defaultDate={date ?? dayjs().subtract(LIKELY_AGE[whose], 'year').format('YYYY-MM-DD')}
          minDate={`${from}-01-01`}
          maxDate={whose === 'child' ? today : `${to}-12-31`}
          hideOutsideDates
          ariaLabels={ARIA_LABELS}
          value={date}
          onChange={(picked) => {
            onChange(picked);
            setPicking(false);
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );

  return (
    <TextInput
      label="Date de naissance"
      placeholder="JJ/MM/AAAA"
      autoComplete="off"
      rightSection={calendar}
      {...props}
      error={error && value && !date ? UNREADABLE : error}
      value={typed ?? (date ? dayjs(date).locale('fr').format('D MMMM YYYY') : (value ?? ''))}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(typedDate(text) ?? (text.trim() || null));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
