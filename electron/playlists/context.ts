import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { Clock } from '../platform/clock.ts';
import type { Publish } from '../platform/handlers.ts';
import type { Browsing } from '../browsing/index.ts';
import type { RuleBook } from '../rules/index.ts';

export interface Context {
  db: FamilyDb;
  clock: Clock;
  publish: Publish;
  catalogue: Catalogue;
  rules: Pick<RuleBook, 'gateFor' | 'lastingGateFor' | 'verdicts' | 'rulesOf' | 'announce'>;
  browsing: Pick<Browsing, 'present' | 'open'>;
}

/** Tells everyone that a playlist changed. With a `summary`, it also changed what the gate allows. */
export type Announce = (playlistId: string, by: Listener, summary?: string) => void;
