import { DAY, type IsoDate, MINUTE, SECOND } from './calendar.ts';
import type { LookName } from './looks.ts';

export const MIN_PASSWORD_LENGTH = 8;
export const PIN_LENGTH = 4;
export const NUMBER_OF_CHILDREN = { min: 1, max: 20 } as const;
export const TOWN_SUGGESTIONS = { fromDigits: 2, max: 10 } as const;
export const RECOVERY_KEY = { groups: 5, groupLength: 4 } as const;

export const REMEMBER_FOR = 30 * DAY;
export const RESET_TOKEN_LIFE = 15 * MINUTE;
/** How long what a parent has typed is of any use in the kiosk, where a child is next at the keyboard. */
export const KIOSK_SECRETS = {
  /** In its field, from the last keystroke. */
  typed: 10 * SECOND,
  /** The choices that a right password opens, whatever the mouse does. */
  unlockToken: 30 * SECOND,
  /** The page that a right recovery key opens, from the last keystroke. */
  resetPage: 30 * SECOND,
  resetToken: 2 * MINUTE,
} as const;
export const INACTIVITY = {
  parent: 30 * MINUTE,
  child: 60 * MINUTE,
  remembered: 1440 * MINUTE,
  /** A parent who came in from the kiosk. */
  visit: 5 * MINUTE,
  checkEvery: 5 * MINUTE,
} as const;

export const AVATARS = {
  '👶': 'Bébé',
  '👧': 'Fille',
  '👦': 'Garçon',
  '🧒': 'Enfant',
  '👨': 'Homme',
  '👩': 'Femme',
  '🦄': 'Licorne',
  '🐻': 'Ours',
  '🐸': 'Grenouille',
  '🐼': 'Panda',
  '🦊': 'Renard',
  '🐱': 'Chat',
} as const;

/** The avatar and a PIN, the avatar alone, or the two-step form. */
export const SIGN_IN_MODES = ['pin', 'open', 'twoStep'] as const;
export type SignInMode = (typeof SIGN_IN_MODES)[number];

export const PARENT_TYPES = ['papa', 'maman'] as const;
export type ParentType = (typeof PARENT_TYPES)[number];

export const ACCOUNT_ERRORS = {
  allFields: 'Veuillez remplir tous les champs',
  pin: `Le PIN doit contenir exactement ${PIN_LENGTH} chiffres`,
  pictures: `Choisissez les ${PIN_LENGTH} images du code`,
  shortPassword: `Le mot de passe doit contenir au moins ${MIN_PASSWORD_LENGTH} caractères`,
  passwordsDiffer: 'Les mots de passe ne correspondent pas',
  wrongPassword: 'Mot de passe incorrect.',
  question: 'Indiquez une question secrète',
  answer: 'Indiquez la réponse secrète',
  invalidLink: 'Ce lien de réinitialisation est invalide ou a expiré.',
} as const;

export interface YearRange {
  from: number;
  to: number;
}

export function birthYears(whose: 'parent' | 'child', today: IsoDate): YearRange {
  const year = Number(today.slice(0, 4));
  return whose === 'parent' ? { from: 1940, to: year - 18 } : { from: 2000, to: year };
}

/** Mainland France, Corsica in both spellings, overseas and Monaco. */
export function isFrenchPostalCode(code: string): boolean {
  return /^(0[1-9]|[1-8]\d|9[0-578]|2[AB])\d{3}$/i.test(code.replace(/[\s-]/g, ''));
}

export function usesFrenchPostalCodes(country: string): boolean {
  return /^(france|monaco)$/i.test(country.trim());
}

export interface ParentSummary {
  id: string;
  email: string;
  firstName: string;
  lastName: string;
  admin: boolean;
  /** False for a parent whom an import brought, until another gives them a password. */
  canSignIn: boolean;
}

export interface MusicalProfile {
  parentType: ParentType;
  birthDate: IsoDate | null;
  preferredStyles: string[];
}

export interface ChildProfile {
  id: string;
  name: string;
  emoji: string;
  birthDate: IsoDate | null;
  age: number | null;
  /** Whose Spotify the child listens through. */
  parentId: string;
  signInMode: SignInMode;
  pictureCode: boolean;
  /** A parent's choices. Null follows the child's age. */
  look: LookName | null;
  speaks: boolean | null;
  secretQuestion: string | null;
  /** Wrong PINs or answers are making the child wait. */
  waiting: boolean;
}

/** All that the picker shows to somebody who is not signed in. */
export interface PickerProfile {
  id: string;
  name: string;
  emoji: string;
  needsPin: boolean;
  /** The PIN's keys show pictures. */
  pictureCode: boolean;
}

export interface Town {
  postalCode: string;
  name: string;
}
