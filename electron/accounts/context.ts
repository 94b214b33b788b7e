import type { Rules } from '#shared/rules.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Notices } from '../household/notices.ts';
import type { Clock } from '../platform/clock.ts';
import type { Desktop } from '../platform/desktop.ts';
import type { Publish } from '../platform/handlers.ts';
import type { CredentialStore } from './credentialStore/index.ts';
import type { Members } from './members.ts';
import type { Session } from './session.ts';
import type { Tokens } from './tokens.ts';

/** What each group of handlers works with. */
export interface AccountsContext {
  db: FamilyDb;
  clock: Clock;
  publish: Publish;
  desktop: Desktop;
  eventLog: EventLog;
  notices: Notices;
  credentialStore: CredentialStore;
  members: Members;
  session: Session;
  unlockTokens: Tokens;
}

/** Another feature's share in removing a parent. */
export type ParentHook = (parentId: string) => Promise<void>;

/** Another feature's share in adding a child, which it writes through `transaction`. */
export type ChildHook = (
  child: { childId: string; overrides: Partial<Rules> },
  transaction: FamilyDb,
) => Promise<void>;
