import type { Figure } from '../reading/cells.ts';
import type { Tally } from './tally.ts';
import type { Writer } from './writer.ts';

interface Score {
  line: number;
  edition: number;
  figure: Figure;
  /** A song's id in our database, or the id that another file of the import gives it. */
  song: number | string;
}

/** Scores wait until every file is read: their songs may be in another, and "1,234" depends on the rest of its own. */
export interface Scores {
  /** A name taken from the chart beats one taken from Spotify, which is sometimes a karaoke's. */
  name: (foreignId: string, song: number, fromChart: boolean) => void;
  add: (tally: Tally, score: Score) => void;
  anyName: () => boolean;
  rank: () => void;
}

export function createScores({ db, positions }: Writer): Scores {
  db.exec(`
    create temp table names (foreign_id text primary key, song integer, from_chart integer) without rowid;
    create temp table scores (file integer, line integer, edition integer, song, as_decimal, as_thousands, mark text);
  `);
  const name = db.prepare(`
    insert into names values (?, ?, ?)
    on conflict do update set song = excluded.song, from_chart = 1 where excluded.from_chart > from_chart`);
  const add = db.prepare('insert into scores values (?, ?, ?, ?, ?, ?, ?)');
  const files = new Map<Tally, { id: number; decimalMarks: Set<string | null> }>();

  return {
    name: (foreignId, song, fromChart) => void name.run(foreignId, song, Number(fromChart)),
    add(tally, { line, edition, figure, song }) {
      const file = files.get(tally) ?? { id: files.size, decimalMarks: new Set() };
      files.set(tally, file);
      if (figure.decimalMark) file.decimalMarks.add(figure.decimalMark);
      add.run(file.id, line, edition, song, figure.asDecimal, figure.asThousands, figure.doubtfulMark);
    },
    anyName: () => db.prepare('select 1 from names').get() !== undefined,
    rank() {
      type Staged = {
        id: number;
        line: number;
        edition: number;
        given: string;
        song: number | null;
        figure: number;
      };
      const next = db.prepare<[marks: string, file: number, after: number], Staged>(`
        select s.rowid as id, line, edition, s.song as given, iif(typeof(s.song) = 'text', n.song, s.song) as song,
          iif(instr(?, mark), as_decimal, as_thousands) as figure
        from scores s left join names n on n.foreign_id = s.song
        where file = ? and s.rowid > ? order by s.rowid limit 10000`);
      for (const [tally, file] of files) {
        const after = (id = 0): Staged[] => next.all([...file.decimalMarks].join(''), file.id, id);
        for (let page = after(); page.length > 0; page = after(page.at(-1)?.id)) {
          for (const { line, edition, given, song, figure } of page) {
            if (song !== null) positions.add(edition, figure, song);
            else tally.retract(line, 'Titre absent de la liste des titres', given);
          }
        }
      }
    },
  };
}
