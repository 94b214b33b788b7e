import { anyOf } from '../../db/connection.ts';
import type { FamilyDb } from '../../db/schema.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import type { Aliases } from './job.ts';
import type { MemoryChange } from './memory.ts';

const ROWS_AT_A_TIME = 1000;

async function inSlices<Row>(
  rows: Row[] = [],
  write: (slice: Row[]) => { execute: () => Promise<unknown> },
  size = ROWS_AT_A_TIME,
): Promise<void> {
  for (let start = 0; start < rows.length; start += size) {
    if (start > 0) await yieldToEventLoop();
    await write(rows.slice(start, start + size)).execute();
  }
}

export async function readAliases(db: FamilyDb): Promise<Aliases> {
  const rows = await db.selectFrom('libraryAliases').selectAll().execute();
  return new Map(rows.map(({ derivedId, id }) => [derivedId, id]));
}

/** All or none, as half of a swap would give two files one id. */
async function saveAliases(db: FamilyDb, aliases: Aliases): Promise<void> {
  const rows = Array.from(aliases, ([derivedId, id]) => ({ derivedId, id }));
  await db
    .transaction()
    .execute((all) => inSlices(rows, (slice) => all.replaceInto('libraryAliases').values(slice)));
}

/** Adds before it removes, so that what a kill interrupts is only done again by the next scan. */
export async function saveMemory(db: FamilyDb, change: MemoryChange): Promise<void> {
  const { aliases, add = {}, remove = {}, standings = [] } = change;
  if (aliases?.size) await saveAliases(db, aliases);
  await inSlices(add.closedSounds, (rows) => db.replaceInto('closedSounds').values(rows));
  await inSlices(add.closedLocations, (rows) => db.replaceInto('closedPlaces').values(rows));
  await inSlices(add.files, (rows) => db.replaceInto('knownFiles').values(rows));

  await inSlices(remove.files, (rows) =>
    db.deleteFrom('knownFiles').where('path', 'in', anyOf(rows.map(({ path }) => path))),
  );
  // A recording is forgotten once it has turned up, whichever folders it had left.
  await inSlices(remove.closedSounds, (rows) =>
    db.deleteFrom('closedSounds').where('sound', 'in', anyOf(rows.map(({ sound }) => sound))),
  );
  await inSlices(
    remove.closedLocations,
    (locations) =>
      db.deleteFrom('closedPlaces').where((eb) => eb.or(locations.map((location) => eb.and(location)))),
    100,
  );

  for (const { folder, standing } of standings) {
    // What a parent has said of the folder since the scan began stands.
    await db
      .updateTable('libraryFolders')
      .set({ standing })
      .where('id', '=', folder.id)
      .where('standing', '=', folder.standing)
      .execute();
  }
}
