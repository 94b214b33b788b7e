import type { Generated } from 'kysely';
import type { ParentType, SignInMode } from '#shared/accounts.ts';
import type { Colour, LookName } from '#shared/looks.ts';
import type { Flag } from './columns.ts';

export interface AccountsTables {
  parents: {
    id: string;
    email: string;
    firstName: string;
    lastName: string;
    admin: Generated<Flag>;
    birthDate: string | null;
    parentType: Generated<ParentType>;
    /** A JSON list of style names. */
    preferredStyles: Generated<string>;
    numberOfChildren: number | null;
    country: string | null;
    city: string | null;
    postalCode: string | null;
    musicChosen: Generated<Flag>;
    onboardingCompleted: Generated<Flag>;
    createdAt: number;
  };
  children: {
    id: string;
    /** Whose Spotify the child listens through. */
    parentId: string;
    name: string;
    emoji: string;
    birthDate: string | null;
    signInMode: Generated<SignInMode>;
    /** When the child last ticked remember-me on the two-step form. */
    rememberedAt: number | null;
    pictureCode: Generated<Flag>;
    /** Null follows the child's age. */
    look: LookName | null;
    speaks: Flag | null;
    dark: Generated<Flag>;
    colour: Generated<Colour>;
    createdAt: number;
  };
  /** Copies of the credential file's hashes, so that a backup opens on another computer. */
  parentSecrets: { parentId: string; password: string | null; recoveryKey: string | null };
  childSecrets: { childId: string; pin: string | null; question: string | null; answer: string | null };
}
