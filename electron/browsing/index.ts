import type { Found, musicCalls } from '#shared/contract/music.ts';
import { AppError } from '#shared/errors.ts';
import { type Collection, type Entry, isItem, SEARCH, type Uri } from '#shared/music.ts';
import type { Refusal } from '#shared/rules.ts';
import type { Mark } from '#shared/verdicts.ts';
import type { Vetted } from '#shared/vetted.ts';
import type { Catalogue, Where } from '../catalogue/index.ts';
import { bestMatches, exactFirst } from '../catalogue/search/matching.ts';
import type { Ask, SearchQuery } from '../catalogue/source.ts';
import type { Handlers } from '../platform/handlers.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { remembered } from '../platform/remembered.ts';
import type { Gate } from '../rules/gate.ts';
import type { RuleBook } from '../rules/index.ts';

/** Beyond this, a collection is shown with no count rather than read whole for one. */
const LARGEST_COUNTED = 500;
const VETTED_AT_A_TIME = 500;
/** Each approved online album or show that a search looks into costs a call, once for each time it leaves the cache. */
const MOST_OPENED = 20;
const NOTHING: Found<never> = { entries: [], next: null, failure: null };

export interface Browsing {
  /** Vets entries for a screen. Collections listed offline get a count and mosaic of their allowed items, or go if they have none. */
  present: <T extends Entry>(entries: T[], gate: Gate) => Promise<Vetted<T>[]>;
  /** A collection and what it holds, or a refusal. */
  open: (uri: Uri, gate: Gate) => Promise<{ collection: Vetted<Collection>; entries: Vetted<Entry>[] }>;
  handlers: Handlers<typeof musicCalls>;
}

/** The catalogue as a listener may see it. */
export function createBrowsing({ catalogue, rules }: { catalogue: Catalogue; rules: RuleBook }): Browsing {
  const searches = new Map<string, AbortController>();
  const inOpenCatalogues = remembered((uris: ReadonlySet<Uri>) =>
    [...uris].filter((uri) => catalogue.traitsOf(uri).openCatalogue),
  );

  async function suitsMoment(uri: Uri, { inMoment, listener }: Gate): Promise<boolean> {
    return !inMoment || (await catalogue.contents(uri, { listener })).some(inMoment);
  }

  async function present<T extends Entry>(entries: T[], gate: Gate): Promise<Vetted<T>[]> {
    const shown: Vetted<T>[] = [];
    for (const entry of entries) {
      const vetted = gate.vet(entry);
      if (!vetted) continue;
      const unlisted = isItem(entry) || !catalogue.traitsOf(entry.uri).listsOffline;
      if (unlisted || gate.listener.role === 'parent' || !entry.available) {
        shown.push(vetted);
        continue;
      }
      if ((entry.total ?? 0) > LARGEST_COUNTED) {
        if (await suitsMoment(entry.uri, gate)) shown.push(vetted);
        continue;
      }
      const contents = await catalogue.contents(entry.uri, { listener: gate.listener });
      const counted = gate.vet(entry, contents);
      // An empty playlist stays, to be filled, unless it is the moment that empties it.
      const stays =
        entry.kind === 'playlist' && !contents.some((held) => gate.refusal(held)?.reason === 'moment');
      if (counted && (stays || contents.some((held) => !gate.refusal(held)))) shown.push(counted);
      await yieldToEventLoop();
    }
    return shown;
  }

  async function open(uri: Uri, gate: Gate): ReturnType<Browsing['open']> {
    const [described] = await catalogue.describe([uri], gate.listener);
    const blocked = new AppError('CONTENT_BLOCKED', 'Contenu indisponible');
    if (!described || isItem(described) || gate.refusal(described)) throw blocked;
    const contents = await catalogue.contents(uri, { listener: gate.listener });
    const entries: Vetted<Entry>[] = [];
    for (let start = 0; start < contents.length; start += VETTED_AT_A_TIME) {
      if (start > 0) await yieldToEventLoop();
      entries.push(...gate.vetAll(contents.slice(start, start + VETTED_AT_A_TIME)));
    }
    const collection = gate.vet(described, contents);
    const allForbidden = contents.length > 0 && entries.length === 0 && described.kind !== 'playlist';
    if (!collection || allForbidden) throw blocked;
    return { collection, entries };
  }

  /** At the strict level, all of the open catalogues that there is to look through. */
  async function approvedInOpenCatalogues(gate: Gate, kind: Entry['kind']): Promise<Entry[]> {
    const entries = await catalogue.recall(inOpenCatalogues(gate.approved), gate.listener);
    const holderKind = kind === 'track' ? 'album' : kind === 'episode' ? 'show' : null;
    const holders = entries
      .filter((entry) => entry.kind === holderKind && entry.available)
      .slice(0, MOST_OPENED);
    const held = await Promise.all(
      holders.map(({ uri }) => catalogue.contents(uri, { listener: gate.listener }).catch(() => [])),
    );
    return [...new Map([...entries, ...held.flat()].map((entry) => [entry.uri, entry])).values()].filter(
      (entry) => entry.kind === kind,
    );
  }

  /** By the very steps that make a child's list. */
  async function whyNotShown(entry: Entry, { refusal }: Mark, gate: Gate): Promise<Refusal | null> {
    if (refusal?.reason === 'sourceClosed' || refusal?.reason === 'notShared') return refusal;
    return (await present([entry], gate)).length > 0 ? null : (gate.refusal(entry) ?? refusal);
  }

  /** New words cancel the search for the old ones. */
  function search(query: SearchQuery, ask: Ask, where: Where): Promise<Found<Entry>> {
    if (query.text.trim().length < SEARCH.minLength) return Promise.resolve(NOTHING);
    const slot = `${where} ${query.kind} ${query.page}`;
    const latest = new AbortController();
    searches.get(slot)?.abort(new AppError('CANCELLED', 'Recherche annulée'));
    searches.set(slot, latest);
    return catalogue
      .search(
        { ...query, text: query.text.trim(), forgiving: true },
        { ...ask, signal: latest.signal },
        where,
      )
      .finally(() => {
        if (searches.get(slot) === latest) searches.delete(slot);
      });
  }

  return {
    present,
    open,
    handlers: {
      async 'music.search'({ where, ...query }, listener) {
        const gate = await rules.gateFor(listener);
        const accepted = { ...query, accept: (entry: Entry) => !gate.refusal(entry) };
        if (!gate.strict) {
          const found = await search(accepted, { listener }, where);
          return { ...found, entries: await present(found.entries, await rules.gateFor(listener)) };
        }
        const found = await search({ ...accepted, among: gate.approved }, { listener, strict: true }, where);
        const wanted = where !== 'local' && query.page === 0 && query.text.trim().length >= SEARCH.minLength;
        const approved = wanted ? await approvedInOpenCatalogues(gate, query.kind) : [];
        const typed = { text: query.text, forgiving: true };
        const entries = exactFirst(typed, [...found.entries, ...bestMatches(typed, approved)]);
        return { ...found, entries: await present(entries, gate) };
      },

      async 'music.shelf'({ kind, page, where }, listener) {
        const gate = await rules.gateFor(listener);
        const approved =
          gate.strict && where !== 'local' && page === 0 ? await approvedInOpenCatalogues(gate, kind) : [];
        const entries = gate.vetAll(approved.flatMap((entry) => (isItem(entry) ? [] : [entry])));
        let found: Found<Collection> = { ...NOTHING, next: page };
        // A page on which the gate leaves nothing is not the end of the shelf.
        while (found.next !== null) {
          found = await catalogue.shelf(kind, found.next, { listener, strict: gate.strict }, where);
          entries.push(...(await present(found.entries, gate)));
          if (entries.length > 0) break;
          await yieldToEventLoop();
        }
        return { ...found, entries };
      },

      'music.open': async ({ uri }, listener) => open(uri, await rules.gateFor(listener)),

      async 'music.searchAsChild'({ childId, where, ...query }, parent) {
        const gate = await rules.lastingGateFor({ role: 'child', childId, parentId: parent.parentId });
        const found = await search(query, { listener: parent }, where);
        const verdicts = await rules.verdicts.explained(found.entries, [childId]);
        const entries = [];
        for (const [index, entry] of found.entries.entries()) {
          const [verdict] = verdicts[index] ?? [];
          if (verdict) entries.push({ entry, verdict, refusal: await whyNotShown(entry, verdict, gate) });
        }
        return { ...found, entries };
      },
    },
  };
}
