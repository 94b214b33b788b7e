import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { type Entry, isItem, type Uri } from '#shared/music.ts';
import { isFamilyPlaylist, playlistIdOf } from '#shared/playlists.ts';
import type { Listener } from '#shared/session.ts';
import { firstFew, quoted } from '#shared/text.ts';
import { blockOf } from '#shared/verdicts.ts';
import type { Catalogue } from '../catalogue/index.ts';
import { anyOf } from '../db/connection.ts';
import type { FamilyDb } from '../db/schema.ts';
import { childName } from '../household/childName.ts';
import type { Clock } from '../platform/clock.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import { type Approvals, titlesOf } from './approvals.ts';
import type { RuleChanges } from './changes.ts';
import type { Gate } from './gate.ts';
import { type Ledger, readLedger, rewind, type Scope } from './ledger.ts';
import { markOf } from './verdict.ts';

type Parent = Listener & { role: 'parent' };

/** Makes entries heard or unheard by children, by whichever of approvals, shares and blocks it takes. */
export interface Giving {
  /** All of it or none. Answers the id with which it can be undone, until the app is closed. */
  give: (wish: Scope & { given: boolean }, parent: Parent) => Promise<string>;
  undo: (changeId: string, parent: Parent) => Promise<void>;
}

interface Deps {
  db: FamilyDb;
  clock: Clock;
  catalogue: Catalogue;
  approvals: Approvals;
  changes: RuleChanges;
  gateFor: (listener: Listener) => Promise<Gate>;
  afterBlocking: () => Promise<void>;
}

/** What was chosen, sorted by the way in which it is given. */
interface Parcel {
  playlists: Entry[];
  /** Another service's playlist is given as the items that it holds now. */
  others: Entry[];
}

interface Change {
  scope: Scope;
  before: Ledger;
  after: Ledger;
  titles: string;
}

const MOST_UNDONE = 50;
const urisOf = (entries: Entry[]): Uri[] => entries.map(({ uri }) => uri);

export function createGiving(deps: Deps): Giving {
  const { db, clock, catalogue, approvals, changes, gateFor, afterBlocking } = deps;
  const done = new Map<string, Change>();
  // Two quick clicks would otherwise each take the other's rows for their own.
  const oneAtATime = pLimit(1);

  function log(childId: string, { parentId }: Parent, summary: string): void {
    changes.announce({ kind: 'rule_change', summary, childId, parentId });
  }

  async function parcelOf(entries: Entry[], listener: Parent): Promise<Parcel> {
    if (entries.some(({ kind }) => kind === 'artist' || kind === 'folder'))
      throw new AppError(
        'INVALID_INPUT',
        'Choisissez des albums, des histoires, des playlists ou des titres.',
      );
    const playlists = entries.filter(({ uri }) => isFamilyPlaylist(uri));
    const childsOwn = await db
      .selectFrom('playlists')
      .select('title')
      .where('id', 'in', anyOf(urisOf(playlists).map(playlistIdOf)))
      .where('ownerChildId', 'is not', null)
      .executeTakeFirst();
    if (childsOwn)
      throw new AppError(
        'INVALID_INPUT',
        `${quoted(childsOwn.title)} est la playlist d’un enfant\u00a0: elle reste à lui seul.`,
      );
    const others = await Array.fromAsync(
      entries.filter(({ uri }) => !isFamilyPlaylist(uri)),
      async (entry) =>
        entry.kind === 'playlist'
          ? (await catalogue.contents(entry.uri, { listener })).filter(isItem)
          : [entry],
    );
    return { playlists, others: [...new Map(others.flat().map((entry) => [entry.uri, entry])).values()] };
  }

  async function hand(
    childId: string,
    name: string,
    { playlists, others }: Parcel,
    parent: Parent,
  ): Promise<void> {
    if (others.length > 0) await approvals.approve(childId, urisOf(others), parent.parentId);
    const lifted = await db
      .deleteFrom('blocks')
      .where('childId', '=', childId)
      .where('uri', 'in', anyOf(urisOf(others)))
      .returning('name')
      .execute();
    if (lifted.length > 0)
      log(
        childId,
        parent,
        `Débloqué pour ${name}\u00a0: ${firstFew(lifted.map((block) => quoted(block.name)))}`,
      );
    if (playlists.length === 0) return;
    await db
      .insertInto('playlistShares')
      .values(playlists.map(({ uri }) => ({ playlistId: playlistIdOf(uri), childId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    log(childId, parent, `Partagé avec ${name}\u00a0: ${titlesOf(playlists)}`);
  }

  /** By the rules alone: a source that is closed today may be open tomorrow. */
  async function stillHeard(gate: Gate, entry: Entry, listener: Parent): Promise<boolean> {
    const contents = isItem(entry)
      ? null
      : await catalogue.contents(entry.uri, { listener }).catch(() => null);
    return (await markOf(gate, { entry, contents, closure: () => null })).state !== 'refused';
  }

  async function takeBack(
    childId: string,
    name: string,
    { playlists, others }: Parcel,
    parent: Parent,
  ): Promise<void> {
    const { numDeletedRows } = await db
      .deleteFrom('playlistShares')
      .where('childId', '=', childId)
      .where('playlistId', 'in', anyOf(urisOf(playlists).map(playlistIdOf)))
      .executeTakeFirstOrThrow();
    if (numDeletedRows > 0) log(childId, parent, `Retiré à ${name}\u00a0: ${titlesOf(playlists)}`);
    await approvals.withdraw(childId, urisOf(others), parent.parentId);

    const gate = await gateFor({ role: 'child', childId, parentId: parent.parentId });
    const heard: Entry[] = [];
    for (const entry of others) {
      if (await stillHeard(gate, entry, parent)) heard.push(entry);
      await yieldToEventLoop();
    }
    if (heard.length === 0) return;
    await catalogue.save(heard);
    await db.transaction().execute(async (transaction) => {
      for (const block of heard.flatMap((entry) => blockOf(entry) ?? []))
        await transaction
          .insertInto('blocks')
          .values({ ...block, childId, createdAt: clock.now() })
          .execute();
    });
    await afterBlocking();
    log(childId, parent, `Bloqué pour ${name}\u00a0: ${titlesOf(heard)}`);
  }

  async function putBack({ scope, before, after, titles }: Change, { parentId }: Parent): Promise<void> {
    await rewind(db, scope, before, after);
    changes.announce({ kind: 'rule_change', summary: `Choix annulé\u00a0: ${titles}`, parentId });
  }

  async function give({ given, ...wish }: Scope & { given: boolean }, parent: Parent): Promise<string> {
    const childIds = [...new Set(wish.childIds)];
    const children = await Array.fromAsync(childIds, async (id) => ({ id, name: await childName(db, id) }));
    const entries = await catalogue.describe([...new Set(wish.uris)], parent);
    const parcel = await parcelOf(entries, parent);
    const scope = { childIds, uris: urisOf([...parcel.playlists, ...parcel.others]) };
    const before = await readLedger(db, scope);
    const soFar = async (): Promise<Change> => ({
      scope,
      before,
      after: await readLedger(db, scope),
      titles: titlesOf(entries),
    });
    try {
      for (const { id, name } of children) await (given ? hand : takeBack)(id, name, parcel, parent);
    } catch (error) {
      await putBack(await soFar(), parent);
      throw error;
    }
    const changeId = randomUUID();
    done.set(changeId, await soFar());
    for (const oldest of done.keys().take(Math.max(0, done.size - MOST_UNDONE))) done.delete(oldest);
    return changeId;
  }

  async function undo(changeId: string, parent: Parent): Promise<void> {
    const change = done.get(changeId);
    if (!change) throw new AppError('NOT_FOUND', 'Ce choix ne peut plus être annulé.');
    await putBack(change, parent);
    done.delete(changeId);
  }

  return {
    give: (wish, parent) => oneAtATime(give, wish, parent),
    undo: (changeId, parent) => oneAtATime(undo, changeId, parent),
  };
}
