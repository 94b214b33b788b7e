import { stringify } from 'csv-stringify/sync';
import { MINUTE } from '#shared/calendar.ts';
import { AppError } from '#shared/errors.ts';
import { isItem } from '#shared/music.ts';
import { createSnapshots } from '../catalogue/snapshots.ts';
import { askDrive } from '../platform/drives/index.ts';
import { systemCodeOf } from '../platform/failures.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { type Deps, ofChild } from './context.ts';

const PLAYS_A_BATCH = 500;
const HEADINGS = [
  'Date',
  'Heure',
  'Enfant',
  'Titre',
  'Artistes',
  'Album',
  'Minutes écoutées',
  'Explicite',
  'Source',
];

/** French Excel splits on semicolons, and takes a file for UTF-8 only when it starts with a byte-order mark. */
const BYTE_ORDER_MARK = '\ufeff';
const asCsv = (rows: string[][]): string =>
  stringify(rows, {
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
  });

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Oldest first, a batch at a time. */
async function* historyRows(
  { db, clock, catalogue }: Deps,
  childId: string | null,
): AsyncGenerator<string[][]> {
  const snapshots = createSnapshots(db);
  const children = await db.selectFrom('children').select(['id', 'name']).execute();
  const names = new Map(children.map(({ id, name }) => [id, name]));
  for (let after: number | undefined = 0; after !== undefined;) {
    const from: number = after;
    const plays = await db
      .selectFrom('plays')
      .selectAll()
      .where((eb) => eb.and(ofChild(childId)))
      .where('id', '>', from)
      .orderBy('id')
      .limit(PLAYS_A_BATCH)
      .execute();
    const saved = await snapshots.read(plays.map(({ uri }) => uri));
    const items = new Map(saved.filter(isItem).map((item) => [item.uri, item]));
    yield plays.map((play) => {
      const item = items.get(play.uri);
      const minute = Math.floor(clock.local(play.startedAt).msOfDay / MINUTE) % 60;
      return [
        play.date.split('-').toReversed().join('/'),
        `${twoDigits(play.hour)}:${twoDigits(minute)}`,
        names.get(play.childId) ?? '',
        item?.title ?? play.uri,
        item?.artists.join(', ') ?? '',
        item?.album ?? '',
        (play.listenedMs / MINUTE).toFixed(2).replace('.', ','),
        item?.explicit ? 'Oui' : 'Non',
        catalogue.traitsOf(play.uri).label,
      ];
    });
    after = plays.at(-1)?.id;
    await yieldToEventLoop();
  }
}

/** Answers how many plays were written. A failure leaves an earlier file of that name as it was. */
export async function writeHistory(deps: Deps, childId: string | null, path: string): Promise<number> {
  let written = 0;
  let text = BYTE_ORDER_MARK + asCsv([HEADINGS]);
  for await (const rows of historyRows(deps, childId)) {
    written += rows.length;
    text += asCsv(rows);
  }
  try {
    await askDrive('write', path, text);
    return written;
  } catch (cause) {
    if (!['ENOENT', 'EBUSY', 'EISDIR'].includes(systemCodeOf(cause))) throw cause;
    const message =
      'Ce fichier est ouvert ailleurs, ou son dossier n’existe plus. Choisissez un autre emplacement.';
    throw new AppError('STORAGE_FAILED', message, { cause });
  }
}
