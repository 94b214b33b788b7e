import { z } from 'zod';
import { WEEKDAYS } from '../calendar.ts';
import {
  CONTENT_KINDS,
  LONGEST_MOMENT_NAME,
  MOST_BEDTIME_ITEMS,
  MOST_MOMENTS,
  overlapIn,
} from '../moments.ts';
import { playlistUri } from '../music.ts';
import { type Allowance, DAILY_MINUTES, HOURS_ERRORS, MIN_VOLUME_CEILING } from '../rules.ts';
import { call, id, isoDate, nothing } from './call.ts';

const MOST_DAYS_OFF = 100;
const volumeError = `Le volume maximal va de ${MIN_VOLUME_CEILING} à 100\u00a0%`;
const itemsError = `Choisissez de 1 à ${MOST_BEDTIME_ITEMS} titres`;

export const clockTime = z.iso.time({ precision: -1, error: 'Indiquez une heure, par exemple 08:00' });
export const volumeCeiling = z.int(volumeError).min(MIN_VOLUME_CEILING, volumeError).max(100, volumeError);

export function weekly<T extends z.ZodType>(value: T): z.ZodArray<T> {
  return z.array(value).refine(({ length }) => length === 1 || length === 7, 'Indiquez une valeur par jour');
}

export const momentSchema = z
  .object({
    name: z
      .string()
      .trim()
      .min(1, 'Donnez un nom à ce moment')
      .max(LONGEST_MOMENT_NAME, `Ce nom est trop long (${LONGEST_MOMENT_NAME} caractères au plus)`),
    start: clockTime,
    end: clockTime,
    content: z
      .string()
      .max(100)
      .refine(
        (content) => CONTENT_KINDS.some((kind) => kind === content) || content.startsWith(playlistUri('')),
        'Choisissez tout, la musique, les histoires ou une playlist de la famille',
      ),
    volumeCeiling,
    counted: z.boolean(),
    bedtime: z.boolean().optional(),
    itemLimit: z.int(itemsError).min(1, itemsError).max(MOST_BEDTIME_ITEMS, itemsError).optional(),
  })
  .refine(({ start, end }) => start < end, { error: HOURS_ERRORS.start, path: ['start'] });

export const weekSchema = weekly(
  z.array(momentSchema).max(MOST_MOMENTS, `Une journée a ${MOST_MOMENTS} moments au plus`),
).superRefine((week, context) => {
  for (const [weekday, day] of week.entries()) {
    const overlap = overlapIn(day);
    if (overlap) context.addIssue(week.length > 1 ? `Le ${WEEKDAYS[weekday]}, ${overlap}` : overlap);
  }
});

const daysOff = z
  .object({
    childId: id.nullable(),
    kind: z.enum(['holiday', 'sick']),
    firstDate: isoDate,
    lastDate: isoDate,
  })
  .refine(({ firstDate, lastDate }) => firstDate <= lastDate, 'Le dernier jour vient avant le premier');

/** What a child's card on the picker says. */
export interface PickerAllowance extends Pick<Allowance, 'closed' | 'leftMs' | 'today' | 'next'> {
  childId: string;
  /** The profile has no code, and opens only with a parent's password for now. */
  needsParent: boolean;
}

export const momentCalls = {
  /** For today only: Saturday's rules where this time is kept for music, and extra minutes where the hours are closed. */
  'rules.openForAStory': call('parent', z.object({ childIds: z.array(id).max(100) })).returns(),
  /** A null child is the household. */
  'rules.setMoments': call('parent', z.object({ childId: id.nullable(), week: weekSchema })).returns(),
  /** Replaces them all. */
  'rules.setDaysOff': call(
    'parent',
    z.object({ daysOff: z.array(daysOff).max(MOST_DAYS_OFF, `Indiquez ${MOST_DAYS_OFF} périodes au plus`) }),
  ).returns(),
  /** Closes listening for every child for that many minutes. Null lifts it. */
  'rules.pauseAll': call(
    'parent',
    z.object({ minutes: z.int().min(1).max(DAILY_MINUTES.max).nullable() }),
  ).returns(),
  'rules.guardOpenProfiles': call('parent', z.object({ guarded: z.boolean() })).returns(),
  'allowance.onPicker': call('anyone', nothing).returns<PickerAllowance[]>(),
};
