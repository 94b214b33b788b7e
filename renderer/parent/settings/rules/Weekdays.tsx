import { Checkbox, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { WEEKDAYS } from '#shared/calendar.ts';
import { sevenDays } from '#shared/moments.ts';
import type { Weekly } from '#shared/rules.ts';
import classes from './rules.module.css';

interface Props<T> {
  week: Weekly<T>;
  onChange: (week: Weekly<T>) => void;
  /** The field of one day. */
  children: (value: T, change: (value: T) => void) => ReactNode;
}

/** One setting for every day, or one for each weekday. */
export function Weekdays<T>({ week, onChange, children }: Props<T>): ReactNode {
  const byWeekday = week.length > 1;
  const [setAside, setSetAside] = useState<Weekly<T> | null>(null);

  function toggle(): void {
    setSetAside(byWeekday && new Set(week).size > 1 ? week : null);
    onChange(byWeekday ? week.slice(0, 1) : (setAside ?? sevenDays(week)));
  }

  return (
    <Stack gap="xs">
      {week.map((value, day) => {
        const name = byWeekday ? WEEKDAYS[day] : 'tous les jours';
        return (
          <div key={day} role="group" aria-label={name} className={classes.day}>
            <div className={classes.dayName}>{name}</div>
            {children(value, (changed) => onChange(week.with(day, changed)))}
          </div>
        );
      })}
      <Checkbox
        label="Régler chaque jour de la semaine"
        checked={byWeekday}
        description={
          !byWeekday &&
          setAside &&
          'Tous les jours ont pris la valeur du lundi. Cochez de nouveau pour retrouver votre semaine.'
        }
        onChange={toggle}
      />
    </Stack>
  );
}
