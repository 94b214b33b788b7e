import { basename } from 'node:path';
import type { Answers, FileReport, ImportReport, Provider, RowCounts } from '#shared/charts.ts';
import { AppError } from '#shared/errors.ts';
import { counted } from '#shared/text.ts';
import type { Connection } from '../../db/connection.ts';
import { gather, naming } from '../files/gather.ts';
import { sheetsOf } from '../files/open.ts';
import { aboutFile, NotAChart } from '../files/sheet.ts';
import { countNewRows } from '../positions.ts';
import { importSheet, type ReadSheet } from './importSheet.ts';
import { createScores, type Scores } from './scores.ts';
import { createWriter } from './writer.ts';

export interface ImportOrder {
  paths: string[];
  /** Null: each file's is inferred. */
  provider: Provider | null;
  answers: Answers;
  now: number;
}

/** A folder of weekly files can hold thousands; the report lists those with something to say first. */
const MAX_LISTED_FILES = 200;
const MUSICOSET_FILES = 'Pour MusicOSet, importez ensemble songs.csv, song_pop.csv et artists.csv.';

const refusal = (name: string, cause: string): AppError =>
  new AppError('INVALID_INPUT', aboutFile(name, cause));

/** Scores that name no song, and songs that have no chart and no genre, are each half of a data set. */
function checkJoin(sheets: ReadSheet[], scores: Scores): void {
  const ranked = sheets.some(({ editions: [before, last] }) => last > before);
  for (const { name, layout } of sheets) {
    const { holds, columns } = layout;
    if (holds === 'songs' && !ranked && columns.genres === undefined) {
      throw refusal(name, `il décrit des titres, mais sans année de classement ni rang. ${MUSICOSET_FILES}`);
    }
    if (holds === 'scores' && (columns.artist ?? columns.titleAndArtist) === undefined && !scores.anyName()) {
      throw refusal(name, `il donne des scores, mais pas les titres. ${MUSICOSET_FILES}`);
    }
  }
}

function summarise(files: FileReport[]): ImportReport {
  const total = (count: keyof RowCounts): number => files.reduce((sum, file) => sum + file[count], 0);
  const untroubled = (file: FileReport): number => Number(file.skipped === 0 && file.added + file.known > 0);
  return {
    added: total('added'),
    known: total('known'),
    skipped: total('skipped'),
    fileCount: files.length,
    files: files.toSorted((a, b) => untroubled(a) - untroubled(b)).slice(0, MAX_LISTED_FILES),
  };
}

/** Runs inside the caller's transaction. `onProgress` may throw, to cancel. */
export async function importFiles(
  db: Connection,
  { paths, provider, answers, now }: ImportOrder,
  onProgress: (done: number) => void,
): Promise<ImportReport> {
  const chosen = await gather(paths);
  const size = chosen.reduce((sum, file) => sum + file.size, 0);
  const others = paths.length > 1 ? ` et ${counted(paths.length - 1, 'autre')}` : '';
  const { lastInsertRowid } = db
    .prepare('insert into imports (provider, name, imported_at) values (?, ?, ?)')
    .run(provider ?? 'billboard', basename(paths[0] ?? '') + others, now);
  const writer = createWriter(db, Number(lastInsertRowid));
  const scores = createScores(writer);

  const sheets: ReadSheet[] = [];
  const leftAside: { name: string; cause: string }[] = [];
  let read = 0;
  for (const file of chosen) {
    await naming(file.name, async () => {
      for await (const sheet of sheetsOf(file, (bytes) => onProgress((read += bytes) / size))) {
        await naming(sheet.name, async () => {
          try {
            sheets.push(await importSheet(sheet, { writer, scores, provider, answers }));
          } catch (error) {
            if (!(sheet.incidental && error instanceof NotAChart)) throw error;
            leftAside.push({ name: sheet.name, cause: error.message });
          }
        });
      }
    });
  }
  if (sheets.length === 0) {
    const { name = basename(paths[0] ?? ''), cause = 'on n’y trouve aucun tableau.' } = leftAside[0] ?? {};
    throw refusal(name, cause);
  }
  checkJoin(sheets, scores);
  scores.rank();

  writer.positions.flush();
  countNewRows(db, sheets[0]?.editions[0] ?? 0);

  const newRows = db
    .prepare<number[], number>('select sum(new_rows) from editions where id > ? and id <= ?')
    .pluck();
  const files: FileReport[] = [];
  for (const { name, tally, editions } of sheets) {
    if (editions[1] > editions[0]) tally.known = tally.kept - (newRows.get(...editions) ?? 0);
    files.push(await naming(name, async () => tally.report()));
  }
  for (const { name, cause } of leftAside) {
    files.push({
      name,
      unit: 'ligne',
      reading: `Laissé de côté\u00a0: ${cause}`,
      added: 0,
      known: 0,
      skipped: 0,
      skips: [],
    });
  }
  const report = summarise(files);
  db.prepare('update imports set added = ?, report = ? where id = ?').run(
    report.added,
    JSON.stringify(report),
    writer.importId,
  );
  return report;
}
