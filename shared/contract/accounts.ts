import { z } from 'zod';
import {
  ACCOUNT_ERRORS,
  type ChildProfile,
  type MusicalProfile,
  type ParentSummary,
  type PickerProfile,
  type Town,
} from '../accounts.ts';
import { COLOURS } from '../looks.ts';
import type { SessionView } from '../session.ts';
import {
  childForm,
  filled,
  musicalProfileForm,
  newPassword,
  pin,
  recoveryForm,
  signInForm,
  signUpForm,
  typedPassword,
} from './accountForms.ts';
import { call, id, nothing } from './call.ts';
import { overridesSchema } from './rules.ts';

const withPassword = z.object({ password: typedPassword });
const token = z.string().max(200);
const whichChild = z.object({
  name: filled(ACCOUNT_ERRORS.allFields),
  parentEmail: filled(ACCOUNT_ERRORS.allFields, 254).toLowerCase(),
});

export const sessionCalls = {
  'session.get': call('anyone', nothing).returns<SessionView>(),
  'session.signIn': call('anyone', signInForm).returns(),
  /** A parent restored by remember-me proves who they are. */
  'session.confirm': call('anyone', withPassword).returns(),
  'session.signOut': call('anyone', nothing).returns(),

  /** "Lancer l'espace enfant". */
  'lock.engage': call('parent', nothing).returns(),
  /** Gives the screen back to the child who waits, or to the picker if none does any more. */
  'lock.handBack': call('parent', nothing).returns(),
  /** Whether the parents have yet to be told what no kiosk can block. */
  'lock.isFirst': call('parent', nothing).returns<boolean>(),
  /** For a short while, the token serves as the `password` of the other `parentPassword` calls. */
  'lock.checkPassword': call('parentPassword', withPassword).returns<{ token: string }>(),
  'lock.release': call(
    'parentPassword',
    withPassword.extend({ to: z.enum(['parentSpace', 'background', 'quit']) }),
  ).returns(),
};

export const pickerCalls = {
  'picker.profiles': call('anyone', nothing).returns<PickerProfile[]>(),
  'picker.signIn': call('anyone', z.object({ childId: id, pin: pin.optional() })).returns(),
  /** For a profile with no code that the rules guard. */
  'picker.signInWithParent': call('parentPassword', withPassword.extend({ childId: id })).returns(),
  'picker.findQuestion': call('anyone', whichChild).returns<{ question: string }>(),
  'picker.signInWithAnswer': call(
    'anyone',
    whichChild.extend({
      answer: filled(ACCOUNT_ERRORS.allFields),
      pin: filled(ACCOUNT_ERRORS.allFields).pipe(pin),
      remember: z.boolean().default(false),
    }),
  ).returns(),
};

export const parentsCalls = {
  /** Signs the new parent in. */
  'parents.signUp': call('anyone', signUpForm).returns<{ parentId: string }>(),
  'parents.suggestTowns': call('anyone', z.object({ digits: z.string().regex(/^\d{0,5}$/) })).returns<
    Town[]
  >(),
  'parents.list': call('parent', nothing).returns<ParentSummary[]>(),
  /** One's own password or another parent's. `password` is the caller's present one. */
  'parents.setPassword': call('parent', withPassword.extend({ parentId: id, newPassword })).returns(),
  'parents.setAdmin': call('admin', z.object({ parentId: id, admin: z.boolean() })).returns(),
  'parents.remove': call('admin', withPassword.extend({ parentId: id })).returns(),
};

export const recoveryCalls = {
  /** The key that the parent has yet to confirm, if any. Once confirmed, only its hash is left. */
  'recovery.draft': call('parent', nothing).returns<string | null>(),
  /** Starts a draft; the present key holds until the draft is confirmed. */
  'recovery.renew': call('parent', withPassword).returns(),
  'recovery.print': call('parent', nothing).returns(),
  /** False when the parent cancels the dialog. */
  'recovery.saveToFile': call('parent', nothing).returns<boolean>(),
  'recovery.confirm': call(
    'parent',
    z.object({ lastGroup: filled('Recopiez le dernier groupe de la clé') }),
  ).returns(),
  'recovery.start': call('anyone', recoveryForm).returns<{ token: string }>(),
  'recovery.isTokenValid': call('anyone', z.object({ token })).returns<boolean>(),
  /** The page that holds the token has been left. */
  'recovery.cancel': call('anyone', z.object({ token })).returns(),
  /** Spends the token and the key, and signs the parent in. */
  'recovery.finish': call('anyone', z.object({ token, newPassword })).returns(),
};

export const childrenCalls = {
  /** Newest first. */
  'children.list': call('parent', nothing).returns<ChildProfile[]>(),
  /** With their own rules, so that no failure can leave a little one under the household's. */
  'children.add': call('parent', childForm.extend({ overrides: overridesSchema.default({}) })).returns<{
    childId: string;
  }>(),
  'children.update': call('parent', childForm.extend({ childId: id })).returns(),
  /** Also ends the wait that wrong PINs brought. */
  'children.resetPin': call('parent', z.object({ childId: id, pin })).returns(),
  'children.remove': call('parent', z.object({ childId: id })).returns(),
  'children.setStyle': call('child', z.object({ dark: z.boolean(), colour: z.enum(COLOURS) })).returns(),
};

export const onboardingCalls = {
  'profile.get': call('parent', nothing).returns<
    MusicalProfile & { musicChosen: boolean; numberOfChildren: number | null }
  >(),
  'profile.save': call('parent', musicalProfileForm).returns(),
  /** "Continuer sans Spotify". */
  'onboarding.chooseMusic': call('parent', nothing).returns(),
  'onboarding.finish': call('parent', nothing).returns(),
};

export const accountsCalls = {
  ...sessionCalls,
  ...pickerCalls,
  ...parentsCalls,
  ...recoveryCalls,
  ...childrenCalls,
  ...onboardingCalls,
};

export interface AccountsEvents {
  'session.changed': SessionView;
}
