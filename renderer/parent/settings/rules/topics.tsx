import type { ReactNode } from 'react';
import { DAILY_MINUTES, filterInWords, MIN_VOLUME_CEILING, type Rules } from '#shared/rules.ts';
import { hoursInWords, minutesInWords } from '../../children/labels.ts';
import { FilterFields } from './FilterFields.tsx';
import { Gauge } from './Gauge.tsx';
import { HoursField } from './HoursField.tsx';
import { Weekdays } from './Weekdays.tsx';

const VOLUMES = { min: MIN_VOLUME_CEILING, max: 100, step: 5 };
const percent = (value: number): string => `${value}\u00a0%`;

/** Rules that a child either takes from the household or has of their own, together. */
export interface Topic {
  title: string;
  description: string;
  keys: (keyof Rules)[];
  inWords: (rules: Rules) => string;
  fields: (rules: Rules, change: (changes: Partial<Rules>) => void) => ReactNode;
}

export const TOPICS: Topic[] = [
  {
    title: 'Temps d’écoute par jour',
    description: 'Recommandé\u00a0: 30 à 60 minutes pour les moins de 8 ans.',
    keys: ['dailyMinutes'],
    inWords: ({ dailyMinutes }) => minutesInWords(dailyMinutes),
    fields: (rules, change) => (
      <Weekdays week={rules.dailyMinutes} onChange={(dailyMinutes) => change({ dailyMinutes })}>
        {(minutes, setMinutes) => (
          <Gauge
            label="Minutes par jour"
            range={DAILY_MINUTES}
            value={minutes}
            inWords={minutesInWords([minutes])}
            onChange={setMinutes}
          />
        )}
      </Weekdays>
    ),
  },
  {
    title: 'Horaires autorisés',
    description: 'En dehors, la musique s’arrête et l’enfant voit quand elle reprendra.',
    keys: ['hours'],
    inWords: ({ hours }) => hoursInWords(hours),
    fields: (rules, change) => (
      <Weekdays week={rules.hours} onChange={(hours) => change({ hours })}>
        {(hours, setHours) => <HoursField hours={hours} onChange={setHours} />}
      </Weekdays>
    ),
  },
  {
    title: 'Filtrage du contenu',
    description: 'Vaut pour tout ce que l’enfant voit et entend.',
    keys: ['filterLevel', 'blockExplicit'],
    inWords: filterInWords,
    fields: (rules, change) => <FilterFields filter={rules} onChange={change} />,
  },
  {
    title: 'Volume maximal',
    description: 'Une part du volume de l’ordinateur, que Ritournelle ne règle pas.',
    keys: ['volumeCeiling'],
    inWords: ({ volumeCeiling }) => percent(volumeCeiling),
    fields: ({ volumeCeiling: ceiling }, change) => (
      <Gauge
        label="Volume maximal"
        range={VOLUMES}
        value={ceiling}
        inWords={percent(ceiling)}
        onChange={(volumeCeiling) => change({ volumeCeiling })}
      />
    ),
  },
];
