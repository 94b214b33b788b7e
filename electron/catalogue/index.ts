import { addAbortListener } from 'node:events';
import type { Found } from '#shared/contract/music.ts';
import { AppError } from '#shared/errors.ts';
import { type Collection, type CollectionKind, type Entry, schemeOf, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { FamilyDb } from '../db/schema.ts';
import { toFailure } from '../platform/failures.ts';
import { inBackground, type Log } from '../platform/log.ts';
import { exactFirst } from './search/matching.ts';
import { createSnapshots } from './snapshots.ts';
import type {
  Ask,
  AudioRequest,
  Closure,
  MusicSource,
  OpenedAudio,
  Page,
  Picture,
  SearchQuery,
  SourceTraits,
} from './source.ts';

/** Which sources to ask. The window's calls say `local` for those that list offline, and `remote` for the others. */
export type Where = 'local' | 'remote' | 'everywhere' | 'openCatalogues';

const LIES: Record<Where, (source: SourceTraits) => boolean> = {
  local: ({ listsOffline }) => listsOffline,
  remote: ({ listsOffline }) => !listsOffline,
  everywhere: () => true,
  openCatalogues: ({ openCatalogue }) => openCatalogue,
};

/** Every source as one. Nothing that it returns has been vetted. */
export interface Catalogue {
  register: (source: MusicSource) => void;
  /** What the source of a URI says of itself. */
  traitsOf: (uri: Uri) => SourceTraits;
  playsInWindow: (uri: Uri) => boolean;
  /** Null while the source of a URI is open. Needs no network. */
  whyClosed: (uri: Uri, listener: Listener) => Promise<Closure | null>;
  /** Whether an open catalogue can be searched. When false, finding nothing says nothing of what exists. */
  canExplore: (listener: Listener) => Promise<boolean>;
  search: (query: SearchQuery, ask: Ask, where: Where) => Promise<Found<Entry>>;
  shelf: (kind: CollectionKind, page: number, ask: Ask, where: Where) => Promise<Found<Collection>>;
  /** Asks the source, and refreshes the snapshot. */
  lookUp: (uri: Uri, ask: Ask) => Promise<Entry>;
  contents: (uri: Uri, ask: Ask) => Promise<Entry[]>;
  /** In the order asked, less the unknown ones, and without the network. */
  recall: (uris: Uri[], listener: Listener) => Promise<Entry[]>;
  /** Recalls, and looks up what cannot be recalled. */
  describe: (uris: Uri[], listener: Listener) => Promise<Entry[]>;
  /** Keeps snapshots. Call it before storing a URI anywhere. */
  save: (entries: Entry[]) => Promise<void>;
  cover: (scheme: string, key: string) => Promise<Picture | null>;
  /** Rejects as soon as the request is aborted, however slow the source is to give up. */
  openAudio: (uri: Uri, request: AudioRequest) => Promise<OpenedAudio | null>;
  /** For whoever keeps what a source said, and must erase it when the family disconnects that source. */
  onDisconnected: (forget: (scheme: string) => Promise<void>) => void;
  /** Resolves once all of them have. */
  disconnected: (scheme: string) => Promise<void>;
}

/** Entries just shown by sources that need the network, kept so that saving or playing one costs no further call. */
const RECENTLY_SEEN = 5000;

const notFound = (): AppError => new AppError('NOT_FOUND', 'Contenu indisponible');
const UNKNOWN_SOURCE: SourceTraits = { label: '', listsOffline: true, openCatalogue: false };

const closureOf = async (source: MusicSource | undefined, listener: Listener): Promise<Closure | null> =>
  (await source?.whyClosed?.(listener)) ?? null;

/** Whatever is unavailable says why. */
function explained<T extends Entry>({ unavailableLabel = 'Indisponible' }: MusicSource, entries: T[]): T[] {
  return entries.map((entry) =>
    entry.available || entry.whyUnavailable ? entry : { ...entry, whyUnavailable: unavailableLabel },
  );
}

/** The next item must not wait for a file that nobody wants any more. One that comes too late is released. */
function unlessAborted(
  opening: Promise<OpenedAudio | null>,
  signal: AbortSignal,
): Promise<OpenedAudio | null> {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason));
    void opening
      .then((audio) => (signal.aborted ? audio?.release() : resolve(audio)))
      .catch(reject)
      .finally(() => listening[Symbol.dispose]());
  });
}

export function createCatalogue({ db, log }: { db: FamilyDb; log: Log }): Catalogue {
  const sources = new Map<string, MusicSource>();
  const snapshots = createSnapshots(db);
  const seen = new Map<Uri, Entry>();
  const forgetters: ((scheme: string) => Promise<void>)[] = [];
  const traitsOf = (uri: Uri): SourceTraits => sources.get(schemeOf(uri)) ?? UNKNOWN_SOURCE;

  function note<T extends Entry>(entries: T[]): T[] {
    for (const entry of entries.filter(({ uri }) => !traitsOf(uri).listsOffline)) {
      seen.delete(entry.uri);
      seen.set(entry.uri, entry);
    }
    for (const oldest of seen.keys().take(Math.max(0, seen.size - RECENTLY_SEEN))) seen.delete(oldest);
    return entries;
  }

  async function openSource(uri: Uri, listener: Listener): Promise<MusicSource> {
    const source = sources.get(schemeOf(uri));
    if (!source) throw notFound();
    const closure = await closureOf(source, listener);
    if (closure) throw closure.error;
    return source;
  }

  async function gather<T extends Entry>(
    { listener, strict }: Ask,
    where: Where,
    page: number,
    read: (source: MusicSource) => Promise<Page<T>>,
  ): Promise<Found<T>> {
    const asked = [...sources.values()]
      .filter((source) => LIES[where](source) && !(strict && source.openCatalogue))
      .toSorted((a, b) => Number(b.listsOffline) - Number(a.listsOffline));
    const answers = await Promise.allSettled(
      asked.map(async (source) => {
        if (await closureOf(source, listener)) return { entries: [], more: false };
        const { entries, more } = await read(source);
        return { entries: explained(source, entries), more };
      }),
    );
    const pages = answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
    const failed = answers.find((answer) => answer.status === 'rejected');
    if (failed && !(failed.reason instanceof AppError)) log.error('A source failed', failed.reason);
    return {
      entries: note(pages.flatMap(({ entries }) => entries)),
      next: pages.some(({ more }) => more) ? page + 1 : null,
      failure: failed ? toFailure(failed.reason, listener) : null,
    };
  }

  async function recallFrom(source: MusicSource, uris: Uri[], listener: Listener): Promise<Entry[]> {
    const fresh = source.listsOffline
      ? await source.lookUp(uris, { listener })
      : uris.flatMap((uri) => seen.get(uri) ?? []);
    const known = new Set(fresh.map(({ uri }) => uri));
    const saved = await snapshots.read(uris.filter((uri) => !known.has(uri)));
    // A source that lists offline has just been asked, so what only a snapshot knows is lost.
    const entries = [
      ...fresh,
      ...saved.map((entry) => (source.listsOffline ? { ...entry, available: false } : entry)),
    ];
    const closure = await closureOf(source, listener);
    return closure
      ? entries.map((entry) => ({ ...entry, available: false, whyUnavailable: closure.label }))
      : explained(source, entries);
  }

  async function recall(uris: Uri[], listener: Listener): Promise<Entry[]> {
    const found = new Map<Uri, Entry>();
    for (const [scheme, group] of Map.groupBy(new Set(uris), schemeOf)) {
      const source = sources.get(scheme);
      for (const entry of source ? await recallFrom(source, group, listener) : [])
        found.set(entry.uri, entry);
    }
    return uris.flatMap((uri) => found.get(uri) ?? []);
  }

  async function lookUp(uri: Uri, ask: Ask): Promise<Entry> {
    const source = await openSource(uri, ask.listener);
    const [entry] = note(explained(source, await source.lookUp([uri], ask)));
    if (!entry) throw notFound();
    inBackground(log, 'refresh a snapshot', snapshots.refresh(entry));
    return entry;
  }

  return {
    register: (source) => void sources.set(source.scheme, source),
    traitsOf,
    playsInWindow: (uri) => sources.get(schemeOf(uri))?.openAudio !== undefined,
    whyClosed: (uri, listener) => closureOf(sources.get(schemeOf(uri)), listener),
    async canExplore(listener) {
      const open = [...sources.values()].filter(LIES.openCatalogues);
      return (await Promise.all(open.map((source) => closureOf(source, listener)))).includes(null);
    },
    async search(query, ask, where) {
      const found = await gather(ask, where, query.page, (source) => source.search(query, ask));
      if (!query.forgiving) return found;
      // A service ranks its own results, by more than their names.
      const { here = [], away = [] } = Object.groupBy(found.entries, ({ uri }) =>
        traitsOf(uri).listsOffline ? 'here' : 'away',
      );
      return { ...found, entries: [...exactFirst(query, here), ...away] };
    },
    shelf: (kind, page, ask, where) => gather(ask, where, page, (source) => source.shelf(kind, page, ask)),
    lookUp,
    async contents(uri, ask) {
      const source = await openSource(uri, ask.listener);
      const entries = explained(source, await source.contents(uri, ask));
      // A family playlist's items are recalled ones, perhaps greyed, and no news from their source.
      return source.listsOffline ? entries : note(entries);
    },
    recall,
    async describe(uris, listener) {
      const known = new Map((await recall(uris, listener)).map((entry) => [entry.uri, entry]));
      const entries: Entry[] = [];
      for (const uri of uris) entries.push(known.get(uri) ?? (await lookUp(uri, { listener })));
      return entries;
    },
    // A snapshot outlives the reason for which its source is closed today.
    save: (entries) =>
      snapshots.save(entries.map((entry) => ({ ...entry, available: true, whyUnavailable: undefined }))),
    cover: async (scheme, key) => (await sources.get(scheme)?.cover?.(key)) ?? null,
    async openAudio(uri, request) {
      request.signal.throwIfAborted();
      const opening = sources.get(schemeOf(uri))?.openAudio?.(uri, request);
      return opening ? unlessAborted(opening, request.signal) : null;
    },
    onDisconnected: (forget) => void forgetters.push(forget),
    async disconnected(scheme) {
      for (const forget of forgetters) await forget(scheme);
    },
  };
}
