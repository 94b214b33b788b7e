import { peek, type Row } from '../files/sheet.ts';
import { readWhole } from './cells.ts';
import { columnsOf } from './columns.ts';
import { countDistinct, type Layout } from './layout.ts';

/** More songs than any chart has had. */
const MOST_RUNS = 60_000;

/**
 * Some files give each song one row, which sums up its run; the rank and the date beside it are those of its last week.
 * They have a weekly chart's very columns, so the rows are read ahead until a song comes back.
 */
export async function tellRunsFromWeeks(
  layout: Layout,
  batches: AsyncIterable<Row[]>,
): Promise<{ layout: Layout; batches: AsyncIterable<Row[]> }> {
  const { title = -1, artist = -1, rank = -1, year, date, peak, weeks } = columnsOf(layout.header.cells);
  if (layout.holds !== 'ranks' || date === undefined || peak === undefined || weeks === undefined)
    return { layout, batches };

  const rankOf = ({ cells }: Row): number | null => readWhole(cells[rank], 1, MOST_RUNS);
  const rankedIn = (read: Row[][]): Row[] =>
    read.flat().filter((row) => row.line > layout.header.line && rankOf(row) !== null);
  const eachOnce = (rows: Row[]): boolean =>
    rows.length < MOST_RUNS && countDistinct(rows, [title, artist]) === rows.length;
  const { head, whole } = await peek(batches, (read) => !eachOnce(rankedIn(read)));

  const rows = rankedIn(head);
  // A real chart has its number one: each week's, or each year's in a list that dates its songs.
  const period = layout.columns.date ?? year ?? date;
  const withNumberOne = countDistinct(
    rows.filter((row) => rankOf(row) === 1),
    [period],
  );
  const areRuns =
    eachOnce(rows) && countDistinct(rows, [date]) > 1 && 2 * withNumberOne <= countDistinct(rows, [period]);
  const columns = { ...layout.columns, date: year === undefined ? date : undefined };
  return { layout: areRuns ? { ...layout, holds: 'runs', columns } : layout, batches: whole };
}
