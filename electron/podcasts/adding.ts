import { z } from 'zod';
import { ageOn } from '#shared/calendar.ts';
import type { addingCalls } from '#shared/contract/podcasts.ts';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import { childName } from '../household/childName.ts';
import { preference } from '../household/preference.ts';
import { askDrive } from '../platform/drives/index.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { PodcastsContext } from './context.ts';
import { canInsertAdverts, loadDirectory, showsForAge } from './directory/index.ts';
import { LIMITS } from './limits.ts';
import type { Reading } from './merge.ts';
import { problem, tooLarge } from './network/problems.ts';
import type { Target } from './network/web.ts';
import { feedBehind } from './pastedAddress.ts';
import { givenShows } from './records.ts';
import type { Show, ShowRow } from './show.ts';
import { showIdFor, showUri } from './uris.ts';

const OPML_FILES = [{ name: 'Abonnements (OPML)', extensions: ['opml', 'xml'] }];

/** The subscription at an address, be it the show's first or its latest. */
function uriAt(url: string, rows: ShowRow[]): Uri | null {
  const id = URL.canParse(url) ? showIdFor(url) : null;
  const row = rows.find((show) => show.id === id || showIdFor(show.url) === id);
  return row ? showUri(row.id) : null;
}

/** The ways in which a parent finds a show, tries it and takes it. */
export function addingHandlers(context: PodcastsContext): Handlers<typeof addingCalls> {
  const { db, clock, publish, desktop, rules, shows, refresher, download, parser, apple } = context;
  const declinedFor = preference(db, 'podcasts.declinedFor', z.array(z.string()), []);

  /** Those who have no show, and for whom no parent has said no. */
  async function childrenToServe(): Promise<{ id: string; birthDate: string | null }[]> {
    const settled = new Set([
      ...(await declinedFor.get()),
      ...(await givenShows(db)).map(({ childId }) => childId),
    ]);
    const children = await db
      .selectFrom('children')
      .select(['id', 'birthDate'])
      .orderBy('createdAt')
      .execute();
    return children.filter(({ id }) => !settled.has(id));
  }

  async function read(target: Target): Promise<Reading> {
    const { listing, ...answer } = await download(target);
    if (!listing) throw problem('notAFeed');
    return { ...answer, listing };
  }

  /** The show behind an address: the household's own if it has it, or else what `take` makes of its feed. */
  async function showBehind(
    pasted: string,
    take: (url: string, reading: Reading) => Show | Promise<Show>,
  ): Promise<Show> {
    const target = await feedBehind(pasted, apple);
    const uri = uriAt(target.url, await shows.rows());
    if (uri === null) return take(target.url, await read(target));
    if ((await shows.subscribed(uri)).episodes.size === 0) await refresher.refresh(uri);
    return shows.subscribed(uri);
  }

  return {
    async 'podcasts.directory'() {
      const rows = await shows.rows();
      return (await loadDirectory()).map((show) => ({ ...show, uri: uriAt(show.url, rows) }));
    },
    async 'podcasts.proposal'() {
      const directory = await loadDirectory();
      const offers = (await childrenToServe()).flatMap(({ id, birthDate }) =>
        showsForAge(directory, birthDate === null ? null : ageOn(birthDate, clock.today())).map((show) => ({
          show,
          id,
        })),
      );
      return Array.from(
        Map.groupBy(offers, ({ show }) => show),
        ([show, takers]) => ({ show, childIds: takers.map(({ id }) => id) }),
      );
    },
    async 'podcasts.declineProposal'() {
      await declinedFor.set([...(await declinedFor.get()), ...(await childrenToServe()).map(({ id }) => id)]);
      publish('stale', ['podcasts.proposal']);
    },
    'podcasts.search': ({ text }) => apple.search(text),
    async 'podcasts.preview'({ url }) {
      const { uri, title, feed, url: address } = await showBehind(url, shows.putOnTrial);
      return { uri, title, description: feed.description, adverts: canInsertAdverts(address) };
    },
    async 'podcasts.subscribe'({ url, childIds }, { parentId }) {
      for (const childId of childIds) await childName(db, childId);
      const { uri } = await showBehind(url, shows.add);
      for (const childId of new Set(childIds)) await rules.approve(childId, [uri], parentId);
      return { uri };
    },
    async 'podcasts.readOpml'() {
      const [path] = await desktop.pickFiles('Importer des abonnements', OPML_FILES);
      if (path === undefined) return null;
      const bytes = await askDrive('read', path, 0, LIMITS.opmlBytes + 1).catch((cause: unknown) => {
        throw new AppError('NOT_FOUND', 'Ce fichier est introuvable ou illisible.', { cause });
      });
      if (bytes.length > LIMITS.opmlBytes) throw tooLarge(LIMITS.opmlBytes);
      return parser.run('readOpml', bytes);
    },
    async 'podcasts.exportOpml'() {
      const feeds = (await shows.rows()).map(({ title, url }) => ({ title, url }));
      if (feeds.length === 0) throw new AppError('NOT_FOUND', 'Vous n’avez encore aucun podcast à exporter.');
      const path = await desktop.pickSavePath(
        'Exporter les abonnements',
        'ritournelle-podcasts.opml',
        OPML_FILES,
      );
      if (path === null) return null;
      await askDrive('write', path, await parser.run('writeOpml', feeds));
      return { shows: feeds.length };
    },
  };
}
