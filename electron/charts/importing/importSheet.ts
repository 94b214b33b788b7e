import type { Answers, Provider } from '#shared/charts.ts';
import { NotAChart, peek, type Sheet } from '../files/sheet.ts';
import { HEADER_DEPTH } from '../reading/columns.ts';
import { type Layout, layoutOf, providerOf, READINGS, refuseAlbums } from '../reading/layout.ts';
import { tellRunsFromWeeks } from '../reading/runs.ts';
import { createEditions } from './editions.ts';
import { chartRows, noteRows } from './rows.ts';
import type { Scores } from './scores.ts';
import { createTally, type Tally } from './tally.ts';
import type { Writer } from './writer.ts';

export interface ReadSheet {
  name: string;
  layout: Layout;
  tally: Tally;
  /** The editions that it made have ids above the first number, up to the second. */
  editions: [number, number];
}

const isBlank = (cell: string): boolean => cell.trim() === '';

export async function importSheet(
  sheet: Sheet,
  into: { writer: Writer; scores: Scores; provider: Provider | null; answers: Answers },
): Promise<ReadSheet> {
  const { writer, scores, provider, answers } = into;
  const { head, whole } = await peek(sheet.batches, (read) => read.flat().length >= HEADER_DEPTH);
  const { layout, batches } = await tellRunsFromWeeks(layoutOf(head.flat()), whole);
  const { header, holds } = layout;
  refuseAlbums(sheet.titles, layout);
  if (sheet.incidental && head.flat().at(-1) === header)
    throw new NotAChart('il n’a que des noms de colonnes.');

  const lastEdition = writer.db.prepare<[], number>('select coalesce(max(id), 0) from editions').pluck();
  const before = lastEdition.get() ?? 0;
  const tally = createTally(sheet, READINGS[holds]);
  const destination = { layout, writer, scores, tally };
  const editions =
    holds === 'songs' || holds === 'artists' ? null : createEditions(sheet, layout, writer, answers);
  const take = editions
    ? chartRows(destination, editions, provider ?? providerOf(sheet.name, layout))
    : noteRows(destination);

  const width = header.cells.length;
  const names = header.cells.join();
  for await (const rows of batches) {
    for (const row of rows) {
      const { cells, line } = row;
      if (line <= header.line || cells.every(isBlank)) continue;
      if (cells[1] === header.cells[1] && cells.join() === names) continue;
      // A separator left unquoted in a name has pushed the other cells along. A workbook's cells cannot slip.
      if (cells.length > width && !sheet.workbook && !cells.slice(width).every(isBlank)) {
        tally.skip(line, 'Plus de cellules que de colonnes', cells.join(', '));
      } else take(row);
    }
  }

  editions?.settle();
  return { name: sheet.name, layout, tally, editions: [before, lastEdition.get() ?? 0] };
}
