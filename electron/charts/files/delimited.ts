import Papa from 'papaparse';
import { countKnownColumns, HEADER_DEPTH } from '../reading/columns.ts';
import { checkRowSize, peek, type Row } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** Lines are parsed this many at a time. A quote that is still open after as many was never meant as one. */
const WINDOW = 200;

/** The records at the start of these lines. A line whose quotes wrap no whole cell is plain text, as in many TSV files. */
function recordsIn(lines: string[], delimiter: string, count = 2): string[][] {
  const text = lines.slice(0, count).join('\n');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A few lines are tried first, or each stray quote would cost the parsing of them all.
  if (count < lines.length && errors[0]?.code !== 'InvalidQuotes')
    return recordsIn(lines, delimiter, count * 10);
  const sound = data.slice(0, errors[0]?.row);
  return sound.length > 0
    ? sound
    : [(lines[0] ?? '').split(delimiter).map((cell) => cell.replace(/^"([^"]*)"$/, '$1'))];
}

function heightOf(cells: string[]): number {
  return cells.reduce(
    (height, cell) => (cell.includes('\n') ? height + cell.split('\n').length - 1 : height),
    1,
  );
}

async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  let count = 0;
  for await (const chunk of texts) {
    const text = rest + chunk;
    // A final \r waits for the next chunk, which may start with its \n.
    const lines = text.includes('\r') ? text.split(/\r\n|\r(?!$)|\n/) : text.split('\n');
    checkRowSize(lines[0]?.length ?? 0, `la ligne ${count + 1}`);
    rest = lines.pop() ?? '';
    count += lines.length;
    yield lines;
  }
  if (rest) yield [rest.replace(/\r$/, '')];
}

/** The separator under which one of the first lines reads best as column names, and whether a space follows it there. */
function separatorOf(lines: string[]): { separator: string; spaced: boolean } {
  const readings = SEPARATORS.flatMap((separator) =>
    lines.map((line) => {
      const [cells = []] = recordsIn([line], separator);
      return { separator, spaced: cells[1]?.startsWith(' ') ?? false, merit: countKnownColumns(cells) };
    }),
  );
  return readings.reduce((best, other) => (other.merit > best.merit ? other : best), {
    separator: ',',
    spaced: false,
    merit: 0,
  });
}

export async function* delimitedRows(texts: AsyncIterable<string>): AsyncGenerator<Row[]> {
  const { head, whole } = await peek(linesOf(texts), (read) => read.flat().length >= HEADER_DEPTH);
  const { separator, spaced } = separatorOf(head.flat().slice(0, HEADER_DEPTH));
  // A quote opens a cell only right after the separator.
  const closeUp = (text: string): string => text.replaceAll(`${separator} "`, `${separator}"`);
  let waiting: string[] = [];
  let line = 1;

  function take(reserve: number): Row[] {
    const rows: Row[] = [];
    let at = 0;
    while (at < waiting.length - reserve) {
      for (const cells of recordsIn(waiting.slice(at, at + WINDOW), separator)) {
        const height = heightOf(cells);
        if (height > 1) checkRowSize(cells.join('').length, `la ligne ${line}`);
        rows.push({ line, cells });
        at += height;
        line += height;
      }
    }
    waiting = waiting.slice(at);
    return rows;
  }

  for await (const lines of whole) {
    waiting = waiting.concat(spaced ? lines.map(closeUp) : lines);
    yield take(WINDOW);
  }
  yield take(0);
}
