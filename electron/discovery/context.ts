import { AppError } from '#shared/errors.ts';
import { type SignedInChild, signedInChild } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Log } from '../platform/log.ts';
import type { Browsing } from '../browsing/index.ts';
import type { RuleBook } from '../rules/index.ts';

export interface DiscoveryContext {
  db: FamilyDb;
  clock: Clock;
  log: Log;
  publish: Publish;
  catalogue: Catalogue;
  rules: RuleBook;
  browsing: Browsing;
}

/** For a parent who looks on a child's behalf: the sources and the gate must be that child's. */
export async function childListener(
  { db, clock }: DiscoveryContext,
  childId: string,
): Promise<SignedInChild> {
  const child = await db.selectFrom('children').selectAll().where('id', '=', childId).executeTakeFirst();
  if (!child) throw new AppError('NOT_FOUND', 'Ce profil enfant n’existe plus.');
  return signedInChild(child, clock.today());
}
