import { z } from 'zod';
import {
  ACCOUNT_ERRORS,
  AVATARS,
  isFrenchPostalCode,
  MIN_PASSWORD_LENGTH,
  NUMBER_OF_CHILDREN,
  PARENT_TYPES,
  PIN_LENGTH,
  SIGN_IN_MODES,
  usesFrenchPostalCodes,
} from '../accounts.ts';
import { LOOK_NAMES } from '../looks.ts';
import { MUSIC_STYLES } from '../music.ts';
import { fold } from '../text.ts';
import { id, isoDate, password } from './call.ts';

function text(max: number): z.ZodString {
  return z.string().trim().max(max, `Ce texte est trop long (${max} caractères au plus)`);
}

export function filled(missing: string, max = 100): z.ZodString {
  return text(max).min(1, missing);
}

export const email = filled('Indiquez votre adresse e-mail', 254)
  .toLowerCase()
  .regex(z.regexes.unicodeEmail, 'Cette adresse e-mail n’est pas valide');
export const typedPassword = password.min(1, 'Indiquez votre mot de passe');
export const newPassword = password.min(MIN_PASSWORD_LENGTH, ACCOUNT_ERRORS.shortPassword);
export const pin = z.string().regex(new RegExp(`^\\d{${PIN_LENGTH}}$`), ACCOUNT_ERRORS.pin);

const noBirthDate = 'Indiquez votre date de naissance';
const parentBirthDate = z.string(noBirthDate).min(1, noBirthDate).pipe(isoDate);
const childCountError = `Le nombre d’enfants va de ${NUMBER_OF_CHILDREN.min} à ${NUMBER_OF_CHILDREN.max}`;

export const signUpForm = z
  .object({
    firstName: filled('Indiquez votre prénom'),
    lastName: filled('Indiquez votre nom'),
    email,
    password: newPassword,
    birthDate: parentBirthDate,
    numberOfChildren: z
      .int(childCountError)
      .min(NUMBER_OF_CHILDREN.min, childCountError)
      .max(NUMBER_OF_CHILDREN.max, childCountError),
    country: filled('Indiquez votre pays'),
    city: filled('Indiquez votre ville'),
    postalCode: text(10).default(''),
    acceptTerms: z.boolean().refine(Boolean, 'Acceptez les CGU et CGV pour continuer'),
    /** An existing parent's password, once the household has one. */
    householdPassword: password.default(''),
  })
  .refine(
    ({ country, postalCode }) =>
      postalCode === '' ||
      (usesFrenchPostalCodes(country) ? isFrenchPostalCode(postalCode) : /^\d{1,5}$/.test(postalCode)),
    { error: 'Ce code postal n’est pas valide', path: ['postalCode'] },
  );

export const signInForm = z.object({ email, password: typedPassword, remember: z.boolean().default(false) });

export const recoveryForm = z.object({ email, recoveryKey: filled('Indiquez votre clé de secours') });

export const musicalProfileForm = z.object({
  parentType: z.enum(PARENT_TYPES),
  birthDate: parentBirthDate,
  preferredStyles: z.array(z.enum(MUSIC_STYLES)).min(1, 'Sélectionnez au moins 1 style'),
});

/** When editing, a blank PIN or answer keeps the present one. */
export const childForm = z.object({
  name: filled('Indiquez le prénom de l’enfant', 40).refine(
    (name) => fold(name) !== '',
    'Le prénom doit contenir au moins une lettre',
  ),
  emoji: z.string().refine((emoji) => Object.hasOwn(AVATARS, emoji), 'Choisissez un avatar'),
  birthDate: isoDate.nullable().default(null),
  signInMode: z.enum(SIGN_IN_MODES).default('pin'),
  pin: z
    .string()
    .refine((typed) => typed === '' || pin.safeParse(typed).success, ACCOUNT_ERRORS.pin)
    .default(''),
  secretQuestion: text(200).default(''),
  secretAnswer: text(100).default(''),
  /** Whose Spotify; the caller's for a new child, and unchanged otherwise, when left out. */
  parentId: id.optional(),
  /** These three are unchanged when left out. Null follows the child's age. */
  look: z.enum(LOOK_NAMES).nullable().optional(),
  speaks: z.boolean().nullable().optional(),
  pictureCode: z.boolean().optional(),
});
export type ChildForm = z.output<typeof childForm>;
