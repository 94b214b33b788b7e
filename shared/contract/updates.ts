import { call, nothing } from './call.ts';

export type UpdateStep =
  /** `noFeed`: this build was given no address to ask. */
  | { step: 'noFeed' | 'unchecked' | 'checking' | 'upToDate' }
  /** `manual`: a newer version exists, but this copy cannot replace itself: the Linux archive, an unsigned Mac app. */
  | { step: 'manual' | 'available' | 'ready'; version: string }
  | { step: 'downloading'; version: string; percent: number };

export type UpdateStatus = UpdateStep & {
  currentVersion: string;
  /** Why the last attempt failed. It is kept, since a download goes on while the parent looks elsewhere. */
  problem: string | null;
  /** What the parent must know before installing, on this system. */
  installWarning: string | null;
};

// Only a parent can make these calls, so no child is listening when an update installs.
export const updatesCalls = {
  'updates.status': call('parent', nothing).returns<UpdateStatus>(),
  'updates.check': call('parent', nothing).returns(),
  'updates.download': call('parent', nothing).returns(),
  'updates.cancel': call('parent', nothing).returns(),
  /** Quits, installs and reopens. */
  'updates.install': call('parent', nothing).returns(),
};
