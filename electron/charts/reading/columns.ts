import { fold } from '#shared/text.ts';

/** How far down a file its column names may be. */
export const HEADER_DEPTH = 60;

/** For each meaning, the names that files give to it, the surest first. */
const NAMES = {
  title:
    'title, titre, song, song title, song name, track name, track title, track, chanson, titre de la chanson, nom de la chanson, nom du titre, morceau, titre du morceau, single, titres, songs',
  /** The title beside an artist, the artist beside genres. */
  name: 'name, nom',
  artist:
    'artist, artiste, performer, artist name, artist names, artists, artistes, artist s, artiste s, name artists, interprete, interpretes, interprete s, nom de l artiste, nom artiste, main artist, artiste principal, artist 1, artiste 1, performers, singer, chanteur, band, groupe, act',
  guest:
    'artist 2, artiste 2, artist 3, artiste 3, artist 4, artiste 4, artist 5, artiste 5, other artists, autres artistes, featuring, feat, featured artists, featured artist, artist featured',
  /** MusicOSet's `('title', 'artist')`, as the chart printed them. */
  titleAndArtist: 'billboard',
  rank: 'songyear pos, year end rank, rank, rang, position, classement, this week, current week, current, week position, chart position, current position, current rank, this week position, cette semaine, ranking, pos, place, tw, no, n, num, numero, number',
  date: 'chart date, chart week, week id, week date, date du classement, date de la semaine, week ending, end date, week end, date de fin, week of, start date, week start, date de debut, semaine du, issue date, snapshot date, date, week, semaine, week number, numero de semaine, n semaine, day, jour, month, mois, end, fin, start, debut',
  year: 'chart year, annee du classement, year, annee, an, yr',
  score: 'year end score, score, points',
  peak: 'best rank, peak, peak rank, peak pos, peak position, best position, meilleur rang, meilleure position, meilleur classement, meilleure place',
  weeks:
    'weeks, weeks on chart, wks on chart, weeks on board, weeks in chart, wks, semaines, nombre de semaines, nb semaines, semaines de presence',
  weeksAtTop:
    'weeks at number one, weeks at number 1, weeks at no 1, weeks at 1, weeks at n 1, wks at no 1, weeks no 1, nombre de semaines n 1, nombre de semaines no 1, nb semaines n 1, semaines n 1, semaines au n 1, semaines en tete, semaines au sommet',
  previous:
    'last week, previous, previous rank, previous week, previous week position, last week position, lw, semaine precedente, semaine derniere, rang precedent, position precedente',
  songId: 'song id, id chanson',
  genres: 'genres, spotify genre, genre, styles, style, artist genres, main genre, top genre',
  explicit: 'explicit, spotify track explicit, explicite, is explicit',
  type: 'type',
  album: 'album, album title, album name, titre de l album',
  region: 'region, country, pays',
  chart: 'chart',
  streams: 'streams, ecoutes',
} as const;

export type Meaning = keyof typeof NAMES;
export type Columns = Partial<Record<Meaning, number>> & { guests: number[] };

const isMeaning = (name: string): name is Meaning => name in NAMES;
const compact = (name: string): string => fold(name).replaceAll(' ', '');

const KNOWN = new Map(
  Object.keys(NAMES)
    .filter(isMeaning)
    .flatMap((meaning) =>
      NAMES[meaning].split(', ').map((name, doubt) => [compact(name), { meaning, doubt }] as const),
    ),
);

/** Words that leave a column's meaning as it is, as in `artist_base` or `primary genre`. */
const PADDING =
  /\b(?:base|all|full|main|primary|lead|top|first|raw|clean|cleaned|credit|credited|text|display|principale?|complet|spotify)\b/g;
const PADDED: Meaning[] = ['title', 'artist', 'genres'];

function recognisePadded(name: string): { meaning: Meaning; doubt: number } | undefined {
  const known = KNOWN.get(
    fold(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
      .replace(PADDING, '')
      .replaceAll(' ', ''),
  );
  return known && PADDED.includes(known.meaning) ? { ...known, doubt: known.doubt + KNOWN.size } : undefined;
}

function recognise(name: string): { meaning: Meaning; doubt: number } | undefined {
  if (name.length > 60) return undefined;
  if (name.trim() === '#') return KNOWN.get('no');
  return (
    KNOWN.get(compact(name)) ?? KNOWN.get(compact(name.replace(/\s[([].*/, ''))) ?? recognisePadded(name)
  );
}

const remembered = new Map<string, Meaning | undefined>();

/** Remembers its answers: JSON repeats its keys in every record. */
export function meaningOf(name: string): Meaning | undefined {
  if (remembered.has(name)) return remembered.get(name);
  if (remembered.size > 1000) remembered.clear();
  const meaning = recognise(name)?.meaning;
  remembered.set(name, meaning);
  return meaning;
}

export function countKnownColumns(cells: string[]): number {
  return new Set(cells.map(meaningOf).filter(Boolean)).size;
}

export function columnsOf(header: string[]): Columns {
  const columns: Columns = { guests: [] };
  const found = header.flatMap((name, index) => {
    const known = recognise(name);
    return known ? [{ ...known, index }] : [];
  });
  for (const { meaning, index } of found.sort((a, b) => a.doubt - b.doubt)) {
    if (meaning === 'guest') columns.guests.push(index);
    else columns[meaning] ??= index;
  }
  if (columns.artist !== undefined) columns.title ??= columns.name;
  else if (columns.title === undefined && columns.genres !== undefined) columns.artist = columns.name;
  return columns;
}
