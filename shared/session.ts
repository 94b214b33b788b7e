import { ageOn, type IsoDate } from './calendar.ts';

export interface SignedInParent {
  role: 'parent';
  parentId: string;
  firstName: string;
  email: string;
  admin: boolean;
  /** False for a parent restored by remember-me, until they type their password. */
  confirmed: boolean;
  recoveryKeyConfirmed: boolean;
  onboardingCompleted: boolean;
}

export interface SignedInChild {
  role: 'child';
  childId: string;
  /** The parent whose Spotify this child listens through. */
  parentId: string;
  name: string;
  emoji: string;
  age: number | null;
}

export type Who = { role: 'nobody' } | SignedInParent | SignedInChild;

/** Whose ears a search or a sound is for. */
export type Listener =
  | Pick<SignedInParent, 'role' | 'parentId'>
  | Pick<SignedInChild, 'role' | 'childId' | 'parentId'>;

export interface SessionView {
  who: Who;
  /** The kiosk holds the screen. */
  locked: boolean;
  /** A parent let the child's music play on with the window minimised. Reopening it locks again. */
  background: boolean;
  /** A parent is in their space while the lock is still stored: the kiosk comes back when they leave or idle. */
  visiting: boolean;
  /** The child who was in the kiosk when that visit began. Their sound goes on, and the screen goes back to them. */
  waitingChild: SignedInChild | null;
  hasParents: boolean;
  hasChildren: boolean;
  /** Whose session just ended for inactivity. */
  expired: 'parent' | 'child' | null;
}

/** Under this age, the kiosk needs no reading and the strict level is proposed. */
export const READING_AGE = 7;

/** Changes exactly when the ears do. */
export function identityOf(who: Who | Listener): string {
  if (who.role === 'nobody') return 'nobody';
  return who.role === 'child' ? `child:${who.childId}` : `parent:${who.parentId}`;
}

/** A child as main knows them once signed in, from their row. */
export function signedInChild(
  {
    id,
    parentId,
    name,
    emoji,
    birthDate,
  }: Record<'id' | 'parentId' | 'name' | 'emoji', string> & { birthDate: IsoDate | null },
  today: IsoDate,
): SignedInChild {
  return { role: 'child', childId: id, parentId, name, emoji, age: ageOn(birthDate, today) };
}
