import { ageOn, type IsoDate } from './calendar.ts';
import { type Colour, lookForAge, type LookName, speaksByDefault, type Style } from './looks.ts';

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
  look: LookName;
  /** The kiosk says names and times aloud. */
  speaks: boolean;
  style: Style;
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

/** Changes exactly when the ears do. */
export function identityOf(who: Who | Listener): string {
  if (who.role === 'nobody') return 'nobody';
  return who.role === 'child' ? `child:${who.childId}` : `parent:${who.parentId}`;
}

interface ChildRow extends Record<'id' | 'parentId' | 'name' | 'emoji', string> {
  birthDate: IsoDate | null;
  look: LookName | null;
  speaks: 0 | 1 | null;
  dark: 0 | 1;
  colour: Colour;
}

/** A child as main knows them once signed in, from their row. */
export function signedInChild(row: ChildRow, today: IsoDate): SignedInChild {
  const { id: childId, parentId, name, emoji, colour } = row;
  const age = ageOn(row.birthDate, today);
  const look = row.look ?? lookForAge(age);
  const speaks = row.speaks === null ? speaksByDefault(look) : row.speaks === 1;
  const style = { dark: row.dark === 1, colour };
  return { role: 'child', childId, parentId, name, emoji, age, look, speaks, style };
}
