import { sql } from 'kysely';
import type { ParentType } from '#shared/accounts.ts';
import { ageOn, type IsoDate } from '#shared/calendar.ts';
import type { MusicStyle } from '#shared/music.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { storedStyles } from '../ranking/styles.ts';

/** A parent who has a musical profile, and a child whose age is known. */
export interface Pair {
  parent: { id: string; name: string; type: ParentType; styles: MusicStyle[] };
  child: { id: string; name: string; parentId: string };
  /** The year in which the parent was the child's age. */
  targetYear: number;
}

export async function pairsOf(db: FamilyDb, today: IsoDate): Promise<Pair[]> {
  const parents = await db
    .selectFrom('parents')
    .selectAll()
    .orderBy(sql`rowid`)
    .execute();
  const children = await db
    .selectFrom('children')
    .selectAll()
    .orderBy(sql`rowid`)
    .execute();
  return children.flatMap((child) =>
    parents.flatMap(({ id, firstName, parentType, birthDate, preferredStyles }) => {
      const styles = storedStyles(preferredStyles);
      const age = ageOn(child.birthDate, today);
      if (!birthDate || styles.length === 0 || age === null) return [];
      return {
        parent: { id, name: firstName, type: parentType, styles },
        child: { id: child.id, name: child.name, parentId: child.parentId },
        targetYear: Number(birthDate.slice(0, 4)) + age,
      };
    }),
  );
}
