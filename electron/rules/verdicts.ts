import { type Entry, isItem, schemeOf, type Uri } from '#shared/music.ts';
import type { Refusal } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import type { Mark, Passage, Verdict } from '#shared/verdicts.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childListeners } from '../household/childListeners.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { creditKey, creditKeysOf } from './credits.ts';
import type { Gate } from './gate.ts';
import { BY_LEVEL, markOf, type Subject, verdictOf } from './verdict.ts';

/** All that a parent is told about what a child can hear. Each entry gets one answer for each of these children, or of all. */
export interface Verdicts {
  marks: (entries: Entry[], childIds?: string[]) => Promise<Mark[][]>;
  explained: (entries: Entry[], childIds?: string[]) => Promise<Verdict[][]>;
}

interface Deps {
  db: FamilyDb;
  catalogue: Catalogue;
  gateFor: (listener: Listener) => Promise<Gate>;
}

interface Juror {
  childId: string;
  gate: Gate;
  /** By scheme, for those that have been asked. */
  closures: Map<string, Refusal | null>;
}

const JUDGED_AT_A_TIME = 300;
/** A longer list would cost too many requests, so such a collection is judged by its own name and credits. */
const LONGEST_FETCHED = 200;
const MOST_PASSAGES = 20;

export function createVerdicts({ db, catalogue, gateFor }: Deps): Verdicts {
  async function jurorsOf(childIds?: string[]): Promise<Juror[]> {
    return Array.fromAsync(await childListeners(db, childIds), async (child) => ({
      childId: child.childId,
      gate: await gateFor(child),
      closures: new Map(),
    }));
  }

  async function askSources({ gate, closures }: Juror, entries: Entry[]): Promise<void> {
    for (const { uri } of entries) {
      if (closures.has(schemeOf(uri))) continue;
      const closure = await catalogue.whyClosed(uri, gate.listener);
      closures.set(schemeOf(uri), closure && { reason: 'sourceClosed', match: closure.label });
    }
  }

  /** A collection that no child's source is open for is not worth a request. */
  async function contentsOf(entry: Entry, jurors: Juror[]): Promise<Entry[] | null> {
    if (isItem(entry)) return null;
    if (!catalogue.traitsOf(entry.uri).listsOffline && (entry.total ?? 0) > LONGEST_FETCHED) return null;
    for (const juror of jurors) await askSources(juror, [entry]);
    const open = jurors.find(({ closures }) => !closures.get(schemeOf(entry.uri)));
    if (!open) return null;
    const listener = { role: 'parent', parentId: open.gate.listener.parentId } as const;
    return catalogue.contents(entry.uri, { listener }).catch(() => null);
  }

  /** An artist who holds albums, too many to list, is also judged by the tracks of theirs that the child was given. */
  async function givenTracksBy(artist: Entry, { approved, listener }: Gate): Promise<Entry[]> {
    const uris = [...approved].filter((uri) => schemeOf(uri) === schemeOf(artist.uri));
    const key = creditKey(artist.title);
    return (await catalogue.recall(uris, listener)).filter(
      (entry) => isItem(entry) && creditKeysOf(entry).includes(key),
    );
  }

  async function judge<T>(
    entries: Entry[],
    childIds: string[] | undefined,
    answer: (juror: Juror, subject: Subject) => T | Promise<T>,
  ): Promise<T[][]> {
    const jurors = await jurorsOf(childIds);
    const answers: T[][] = [];
    let judged = 0;
    for (const entry of entries) {
      const held = await contentsOf(entry, jurors);
      const row: T[] = [];
      for (const juror of jurors) {
        const holdsAlbums = entry.kind === 'artist' && held && !held.every(isItem);
        const contents = holdsAlbums ? [...held, ...(await givenTracksBy(entry, juror.gate))] : held;
        await askSources(juror, [entry, ...(contents ?? [])]);
        const closure = (uri: Uri): Refusal | null => juror.closures.get(schemeOf(uri)) ?? null;
        row.push(await answer(juror, { entry, contents, closure }));
        judged += 1 + (contents?.length ?? 0);
        if (judged < JUDGED_AT_A_TIME) continue;
        judged = 0;
        await yieldToEventLoop();
      }
      answers.push(row);
    }
    return answers;
  }

  async function named(through: Uri[], { listener }: Gate): Promise<Passage[]> {
    const uris = through.filter((uri) => uri !== BY_LEVEL).slice(0, MOST_PASSAGES);
    const givers = uris.length > 0 ? await catalogue.recall(uris, listener) : [];
    return [
      ...(through.includes(BY_LEVEL) ? [{ kind: 'level' } as const] : []),
      ...givers.map(({ kind, uri, title }) => ({ kind, uri, title })),
    ];
  }

  return {
    marks: (entries, childIds) =>
      judge(entries, childIds, async ({ childId, gate }, subject) => ({
        childId,
        ...(await markOf(gate, subject)),
      })),
    explained: (entries, childIds) =>
      judge(entries, childIds, async ({ childId, gate }, subject) => {
        const verdict = await verdictOf(gate, subject);
        return { childId, ...verdict, through: await named(verdict.through, gate) };
      }),
  };
}
