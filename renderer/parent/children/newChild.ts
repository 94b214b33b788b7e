import { AVATARS, type SignInMode } from '#shared/accounts.ts';
import { ageOn, type IsoDate } from '#shared/calendar.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import type { HouseholdRules } from '#shared/contract/rules.ts';
import { scheduleOf } from '#shared/moments.ts';
import { readyMadeFor } from '#shared/readyMade.ts';
import { FILTER_LEVELS, type FilterLevel, type Rules } from '#shared/rules.ts';
import { typedDate } from '../../ui/typedDate.ts';

/** Under this age, no PIN is proposed. */
const PIN_AGE = 6;

/** A child who is being added. What is null follows their age, until the parent chooses. */
export interface NewChild extends Omit<ChildForm, 'signInMode'> {
  signInMode: SignInMode | null;
  level: FilterLevel | null;
  minutes: number | null;
  /** Takes the household's hours, minutes and volume rather than those of their age. */
  followsHousehold: boolean;
}

export type Household = Pick<HouseholdRules, 'defaults' | 'today'>;

/** A child who cannot read finds their profile by its picture, so two should not start with the same. */
export function blankChild(siblings: { emoji: string }[], parentId: string | undefined): NewChild {
  const free = Object.keys(AVATARS).findLast((avatar) => siblings.every(({ emoji }) => emoji !== avatar));
  return {
    name: '',
    emoji: free ?? '🧒',
    birthDate: null,
    signInMode: null,
    pin: '',
    secretQuestion: '',
    secretAnswer: '',
    parentId,
    level: null,
    minutes: null,
    followsHousehold: false,
  };
}

export const ageOf = ({ birthDate }: NewChild, today: IsoDate): number | null =>
  ageOn(typedDate(birthDate ?? ''), today);

/** What `children.add` is given. A proposal's level and volume are never looser than the household's. */
export function proposalFor(
  child: NewChild,
  { defaults, today }: Household,
): ChildForm & { overrides: Partial<Rules> } {
  const { level, minutes, followsHousehold, ...form } = child;
  const age = ageOf(child, today);
  const readyMade = readyMadeFor(age);
  const signInMode = child.signInMode ?? (age !== null && age < PIN_AGE ? 'open' : 'pin');
  const filterLevel =
    level ?? FILTER_LEVELS.findLast((one) => one === readyMade.filterLevel || one === defaults.filterLevel);
  return {
    ...form,
    signInMode,
    pin: signInMode === 'open' ? '' : form.pin,
    overrides: {
      // Strict stays the child's own, so that relaxing the household's level never reaches a little one.
      ...((filterLevel === 'strict' || filterLevel !== defaults.filterLevel) && { filterLevel }),
      ...(!followsHousehold && {
        ...scheduleOf(readyMade.week),
        dailyMinutes: readyMade.dailyMinutes,
        volumeCeiling: Math.min(readyMade.volumeCeiling, defaults.volumeCeiling),
      }),
      ...(minutes !== null && { dailyMinutes: [minutes] }),
    },
  };
}
