import { type Answers, DATE_ORDERS, type DateOrder, type Provider } from '#shared/charts.ts';
import { BadFile, OpenQuestion, excerpt, type Row, type Sheet } from '../files/sheet.ts';
import { detached, readWhole } from '../reading/cells.ts';
import { chartYearOf, type Period, periodInName, readPeriod, readYear, weekOf } from '../reading/dates.ts';
import type { Layout } from '../reading/layout.ts';
import type { Writer } from './writer.ts';

export interface Edition {
  id: number;
  period: Period;
  /** Where the file first mentions it. */
  line: number;
  text: string;
  rows: number;
  numberOnes: number;
}

export interface Editions {
  /** The chart that a row belongs to; null when its date cannot be read. */
  of: (row: Row, provider: Provider) => Edition | null;
  /** Once the whole file is read: decides the order of day and month, and dates the charts. */
  settle: () => void;
}

const BETWEEN_DATES = /\s*[,;\n]\s*|--|\s+(?:-|–|au|to|et)\s+/;
const NO_DATE = 'ni ses colonnes ni son nom ne donnent l’année du classement.';
const NO_WEEK =
  'c’est un classement hebdomadaire sans date. Ajoutez une colonne «\u00a0date\u00a0», ou mettez la date (AAAA-MM-JJ) dans son nom.';

function dateOrderOf(editions: Edition[], sheet: Sheet, named: Period | null, answer?: DateOrder): DateOrder {
  const dated = editions.flatMap(({ period, ...where }) =>
    'year' in period ? [] : [{ ...period, ...where }],
  );
  const cite = ({ text, line }: Pick<Edition, 'text' | 'line'>): string =>
    `${excerpt(text)} (${sheet.unit} ${line})`;
  const dayFirst = dated.find((date) => !date.monthFirst);
  const monthFirst = dated.find((date) => !date.dayFirst);
  if (dayFirst && monthFirst) {
    throw new BadFile(
      `ses dates mêlent jour/mois, comme ${cite(dayFirst)}, et mois/jour, comme ${cite(monthFirst)}.`,
    );
  }
  const doubtful = dated.find((date) => date.dayFirst !== date.monthFirst);
  if (monthFirst) return 'monthFirst';
  if (dayFirst || !doubtful) return 'dayFirst';

  const inName = named && 'dayFirst' in named && named.dayFirst === named.monthFirst ? named.dayFirst : null;
  const [agreeing, ...others] = DATE_ORDERS.filter((order) => dated.some((date) => date[order] === inName));
  const order = agreeing && others.length === 0 ? agreeing : answer;
  if (order) return order;
  throw new OpenQuestion(
    'dateOrder',
    sheet.name,
    `la date ${cite(doubtful)} peut se lire jour/mois ou mois/jour.`,
  );
}

export function createEditions(
  sheet: Sheet,
  { columns, holds }: Layout,
  writer: Writer,
  answers: Answers,
): Editions {
  const { db, importId } = writer;
  const { date = -1, year = -1 } = columns;
  const answered = answers.years?.[sheet.name];
  const named = answered ? { year: answered } : (sheet.titles.map(periodInName).find(Boolean) ?? null);
  if (
    date < 0 &&
    holds === 'ranks' &&
    columns.previous !== undefined &&
    (year >= 0 || !named || 'year' in named)
  )
    throw new BadFile(NO_WEEK);
  if (date < 0 && year < 0 && !named) throw new OpenQuestion('year', sheet.name, NO_DATE);

  const byPoints = holds === 'scores' || holds === 'runs' || holds === 'numberOnes';
  const add = db.prepare(
    `insert into editions (import_id, provider, kind, year, date) values (?, ?, ?, 0, '')`,
  );
  const setDate = db.prepare('update editions set year = ?, date = ? where id = ?');
  const editions = new Map<string, Edition>();
  let last: { date?: string; year?: string; provider: Provider; edition: Edition } | undefined;

  function periodOf(cells: string[]): Period | null {
    if (date < 0) return year < 0 ? named : wholeYear(cells[year] ?? '');
    const week = readWhole(cells[date]?.replace(/^\s*(semaine|week|[sw])\s*/i, ''), 1, 53);
    if (week === null) {
      const read = (text = ''): Period | null => readPeriod(text, sheet.workbook?.from1904);
      // Of two dates, a range or two spells at number one, the first stands for both.
      return read(cells[date]) ?? read(cells[date]?.split(BETWEEN_DATES)[0]);
    }
    const weekYear = year >= 0 ? readYear(cells[year]) : named && 'year' in named ? named.year : null;
    return weekYear ? weekOf(weekYear, week) : null;
  }

  function find({ cells, line }: Row, provider: Provider): Edition | null {
    const key = [provider, cells[date], cells[year]].join();
    const known = editions.get(key);
    if (known) return known;
    const period = periodOf(cells);
    if (!period) return null;
    const kind = byPoints ? 'points' : 'year' in period ? 'list' : 'week';
    const id = Number(add.run(importId, provider, kind).lastInsertRowid);
    const text = detached(cells[date] ?? sheet.name);
    const edition = { id, period, line, text, rows: 0, numberOnes: 0 };
    editions.set(key, edition);
    return edition;
  }

  return {
    of(row, provider) {
      // Reading index -1, for a column that the file lacks, is slow enough to show on every row.
      const dateCell = date < 0 ? undefined : row.cells[date];
      const yearCell = year < 0 ? undefined : row.cells[year];
      if (last && last.date === dateCell && last.year === yearCell && last.provider === provider)
        return last.edition;
      const edition = find(row, provider);
      if (edition) last = { date: dateCell, year: yearCell, provider, edition };
      return edition;
    },
    settle() {
      const order = dateOrderOf([...editions.values()], sheet, named, answers.dateOrder);
      for (const { id, period } of editions.values()) {
        const day = 'year' in period ? '' : (period[order] ?? '');
        setDate.run('year' in period ? period.year : chartYearOf(day), day, id);
      }
    },
  };
}

/** A spreadsheet may have turned a year into 1 January of it. */
function wholeYear(cell: string): Period | null {
  const period = readPeriod(cell);
  if (!period || 'year' in period) return period;
  return period.dayFirst?.endsWith('-01-01') ? { year: Number(period.dayFirst.slice(0, 4)) } : null;
}
