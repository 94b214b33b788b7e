/** The ways in which the kiosk is drawn, youngest first. */
export const LOOK_NAMES = ['little', 'middle', 'big'] as const;
export type LookName = (typeof LOOK_NAMES)[number];

export const LOOK_LABELS: Record<LookName, string> = { little: 'Petit', middle: 'Moyen', big: 'Grand' };

const FROM_AGE = { middle: 7, big: 11 };

/** With no birth date, the look that has every section of the home screen. */
export function lookForAge(age: number | null): LookName {
  if (age === null) return 'middle';
  return age < FROM_AGE.middle ? 'little' : age < FROM_AGE.big ? 'middle' : 'big';
}

export const speaksByDefault = (look: LookName): boolean => look === 'little';

export const COLOURS = ['violet', 'blue', 'teal', 'green', 'orange', 'pink'] as const;
export type Colour = (typeof COLOURS)[number];

/** What a child chooses for themselves, in the Grand look. */
export interface Style {
  dark: boolean;
  colour: Colour;
}

/** A picture code is a PIN whose keys show these, each at the rank of its digit. */
export const CODE_PICTURES = [
  ['🌈', 'Arc-en-ciel'],
  ['🍎', 'Pomme'],
  ['🐟', 'Poisson'],
  ['🚗', 'Voiture'],
  ['🌻', 'Fleur'],
  ['🐘', 'Éléphant'],
  ['⚽', 'Ballon'],
  ['🌙', 'Lune'],
  ['🏠', 'Maison'],
  ['🦋', 'Papillon'],
] as const;
