import type { ReactNode } from 'react';
import { momentsOf, scheduleOf } from '#shared/moments.ts';
import { DAILY_MINUTES, filterInWords, type Rules } from '#shared/rules.ts';
import { hoursInWords, minutesInWords } from '../../children/labels.ts';
import { FilterFields } from './FilterFields.tsx';
import { Gauge, percent, VolumeGauge } from './Gauge.tsx';
import { type Audience, WeekEditor } from './week/WeekEditor.tsx';
import { Weekdays } from './Weekdays.tsx';

/** Rules that a child either takes from the household or has of their own, together. */
export interface Topic {
  title: string;
  description: string;
  keys: (keyof Rules)[];
  inWords: (rules: Rules) => string;
  fields: (rules: Rules, change: (changes: Partial<Rules>) => void, audience: Audience[]) => ReactNode;
}

export const TOPICS: Topic[] = [
  {
    title: 'Moments de la journée',
    description: 'Entre deux moments, la musique s’arrête et l’enfant voit quand elle reprendra.',
    keys: ['hours', 'moments'],
    inWords: hoursInWords,
    fields: (rules, change, audience) => (
      <WeekEditor week={momentsOf(rules)} audience={audience} onChange={(week) => change(scheduleOf(week))} />
    ),
  },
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
    fields: (rules, change) => (
      <VolumeGauge value={rules.volumeCeiling} onChange={(volumeCeiling) => change({ volumeCeiling })} />
    ),
  },
];
