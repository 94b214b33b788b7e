import { z } from 'zod';
import { type DirectoryShow, SHOW_KINDS, suitsAge } from '#shared/podcasts.ts';

const listSchema = z.array(
  z.object({
    title: z.string(),
    publisher: z.string(),
    kind: z.enum(SHOW_KINDS),
    fromAge: z.int().nullable(),
    toAge: z.int().nullable(),
    appleId: z.int().nullable(),
    url: z.url(),
  }),
);

const HOSTS_WITH_ADVERTS =
  /(^|\.)(acast\.com|audiomeans\.fr|ausha\.co|anchor\.fm|spotify\.com|simplecast\.com|omnycontent\.com|omny\.fm)$/;
const SHOWS_A_CHILD = 3;
/** Taken for a child whose age is not known. */
const USUAL_AGE = 5;

export type KnownShow = DirectoryShow & { appleId: number | null };

/** False means that the host is not known to do so. */
export const canInsertAdverts = (url: string): boolean =>
  HOSTS_WITH_ADVERTS.test(URL.parse(url)?.hostname ?? '');

let directory: Promise<KnownShow[]> | undefined;

/** The built-in shows, loaded when first needed. */
export function loadDirectory(): Promise<KnownShow[]> {
  return (directory ??= import('./shows.json', { with: { type: 'json' } }).then((file) =>
    listSchema.parse(file.default).map((show) => ({ ...show, adverts: canInsertAdverts(show.url) })),
  ));
}

/** A few shows made for about this age: stories first, then other kinds, from hosts that insert no adverts. Never the news. */
export function showsForAge<T extends DirectoryShow>(shows: T[], known: number | null): T[] {
  const age = Math.max(known ?? USUAL_AGE, 2);
  const suitable = shows
    .filter((show) => suitsAge(show, age) && show.kind !== 'news')
    .toSorted((a, b) => Number(a.adverts) - Number(b.adverts) || (b.fromAge ?? 0) - (a.fromAge ?? 0));
  const { stories = [], others = [] } = Object.groupBy(suitable, ({ kind }) =>
    kind === 'stories' ? kind : 'others',
  );
  return [...stories.slice(0, SHOWS_A_CHILD - 1), ...others, ...stories.slice(SHOWS_A_CHILD - 1)].slice(
    0,
    SHOWS_A_CHILD,
  );
}
