import { msOfClockTime } from './calendar.ts';
import { ALL_DAY, type Moment, timesOf } from './moments.ts';
import type { Rules, Weekly } from './rules.ts';

/** Rules that suit an age, for a parent to start from. */
export interface ReadyMade extends Pick<Rules, 'dailyMinutes' | 'filterLevel' | 'volumeCeiling'> {
  label: string;
  /** The first age that it no longer suits. */
  underAge: number;
  week: Weekly<Moment[]>;
}

function moment(name: string, opens: string, closes: string, more: Partial<Moment> = {}): Moment {
  return { ...ALL_DAY, name, ...timesOf(msOfClockTime(opens), msOfClockTime(closes)), ...more };
}

/** The French school week: Wednesday is apart, as are Saturday and Sunday. */
function schoolWeek<T>(school: T, wednesday: T, weekend: T): T[] {
  return [school, school, wednesday, school, school, weekend, weekend];
}

function endingWith(night: Moment, days: Moment[][]): Moment[][] {
  return days.map((day) => [...day, night]);
}

const MORNING = { content: 'music', volumeCeiling: 60 };
const NIGHT = { content: 'stories', volumeCeiling: 40, counted: false, bedtime: true };

const YOUNGEST: ReadyMade = {
  label: 'Jusqu’à 6 ans',
  underAge: 7,
  filterLevel: 'strict',
  volumeCeiling: 70,
  dailyMinutes: schoolWeek(30, 45, 60),
  week: endingWith(
    moment('Histoire du soir', '19:30', '20:15', { ...NIGHT, itemLimit: 2 }),
    schoolWeek(
      [moment('Avant l’école', '07:30', '08:00', MORNING), moment('Après l’école', '16:45', '18:45')],
      [moment('Matinée', '08:00', '12:00'), moment('Après-midi', '15:00', '18:45')],
      [moment('Matinée', '08:30', '12:00'), moment('Après-midi', '15:00', '18:45')],
    ),
  ),
};

export const READY_MADE: readonly ReadyMade[] = [
  YOUNGEST,
  {
    label: 'De 7 à 10 ans',
    underAge: 11,
    filterLevel: 'enhanced',
    volumeCeiling: 80,
    dailyMinutes: schoolWeek(45, 60, 90),
    week: endingWith(
      moment('Histoire du soir', '20:00', '20:45', NIGHT),
      schoolWeek(
        [moment('Avant l’école', '07:15', '08:00', MORNING), moment('Après les devoirs', '17:45', '19:15')],
        [moment('Matinée', '08:00', '12:00'), moment('Après-midi', '14:00', '19:15')],
        [moment('Journée', '08:30', '19:15')],
      ),
    ),
  },
  {
    label: '11 ans et plus',
    underAge: Infinity,
    filterLevel: 'enhanced',
    volumeCeiling: 90,
    dailyMinutes: schoolWeek(60, 90, 120),
    week: endingWith(
      moment('Au calme', '20:45', '21:30', NIGHT),
      schoolWeek(
        [moment('Avant les cours', '07:00', '07:45', MORNING), moment('Après les devoirs', '18:15', '20:45')],
        [moment('Avant les cours', '07:00', '07:45', MORNING), moment('Après-midi', '14:00', '20:45')],
        [moment('Journée', '09:00', '20:45')],
      ),
    ),
  },
];

/** With no age, the youngest's. */
export function readyMadeFor(age: number | null): ReadyMade {
  return READY_MADE.find(({ underAge }) => (age ?? 0) < underAge) ?? YOUNGEST;
}
