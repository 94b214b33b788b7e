import { z } from 'zod';
import { COLLECTION_KINDS, type Entry, ITEM_KINDS, type Uri } from '#shared/music.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';

const described = z.object({
  uri: z.string(),
  title: z.string(),
  artists: z.array(z.string()),
  explicit: z.boolean(),
  genres: z.array(z.string()),
  within: z.array(z.string()),
  parentsOnly: z.boolean(),
  available: z.boolean(),
  cover: z.string().nullable(),
  emoji: z.string().nullable(),
});

const snapshotSchema: z.ZodType<Entry> = z.discriminatedUnion('kind', [
  described.extend({
    kind: z.enum(ITEM_KINDS),
    album: z.string().nullable(),
    durationMs: z.number(),
    recording: z.string().optional(),
  }),
  described.extend({
    kind: z.enum(COLLECTION_KINDS),
    total: z.number().nullable(),
    mosaic: z.array(z.string()),
  }),
]);

const ROWS_AN_INSERT = 500;

export interface Snapshots {
  save: (entries: Entry[]) => Promise<void>;
  /** Updates the entry's snapshot, if it has one. */
  refresh: (entry: Entry) => Promise<void>;
  read: (uris: Uri[]) => Promise<Entry[]>;
}

/** What was known of each entry that the family saved, so that no list needs its source. */
export function createSnapshots(db: FamilyDb): Snapshots {
  return {
    async save(entries) {
      const rows = entries.map((entry) => ({ uri: entry.uri, snapshot: JSON.stringify(entry) }));
      for (let start = 0; start < rows.length; start += ROWS_AN_INSERT) {
        await db
          .insertInto('savedEntries')
          .values(rows.slice(start, start + ROWS_AN_INSERT))
          .onConflict((conflict) => conflict.doUpdateSet((eb) => ({ snapshot: eb.ref('excluded.snapshot') })))
          .execute();
      }
    },
    async refresh(entry) {
      const snapshot = JSON.stringify(entry);
      await db
        .updateTable('savedEntries')
        .set({ snapshot })
        .where('uri', '=', entry.uri)
        .where('snapshot', '!=', snapshot)
        .execute();
    },
    async read(uris) {
      if (uris.length === 0) return [];
      const rows = await db
        .selectFrom('savedEntries')
        .select('snapshot')
        .where('uri', 'in', anyOf(uris))
        .execute();
      return rows.map(({ snapshot }) => snapshotSchema.parse(JSON.parse(snapshot)));
    },
  };
}
