import { z } from 'zod';
import type { discoveryCalls } from '#shared/contract/discovery.ts';
import { type Entry, isItem, TUNES_URI, type Uri } from '#shared/music.ts';
import type { Handlers } from '../platform/handlers.ts';
import { inBackground } from '../platform/log.ts';
import { yieldToEventLoop } from '../platform/pacing.ts';
import type { Gate } from '../rules/gate.ts';
import type { DiscoveryContext } from './context.ts';
import { arranged } from './wallPlaces.ts';

/** The rest of a large library is in the other tabs. */
export const MOST_COVERS = 100;
const SHELVES = ['playlist', 'show', 'album'] as const;

export function wallHandlers(
  context: DiscoveryContext,
): Handlers<Pick<typeof discoveryCalls, 'discovery.wall'>> {
  const { db, log, catalogue, rules, browsing } = context;

  async function onShelf(
    kind: (typeof SHELVES)[number],
    { listener, strict, refusal }: Gate,
  ): Promise<Entry[]> {
    const allowed: Entry[] = [];
    for (let page: number | null = 0; page !== null && allowed.length < MOST_COVERS;) {
      const { entries, next } = await catalogue.shelf(kind, page, { listener, strict }, 'local');
      allowed.push(...entries.filter((entry) => !refusal(entry)));
      page = next;
      await yieldToEventLoop();
    }
    return allowed;
  }

  /** What a parent gave, oldest first, less the items that come with an album or a show that was given too. */
  async function given(childId: string, { listener }: Gate): Promise<Entry[]> {
    const rows = await db
      .selectFrom('approvals')
      .select('uri')
      .where('childId', '=', childId)
      .orderBy('createdAt')
      .execute();
    const uris = rows.map(({ uri }) => uri);
    const recalled = await catalogue.recall(
      uris.filter((uri) => !/:(track|episode|folder):/.test(uri)),
      listener,
    );
    const wholes = new Set(recalled.map(({ uri }) => uri));
    const latestItems = uris.filter((uri) => /:(track|episode):/.test(uri)).slice(-10 * MOST_COVERS);
    const alone = (await catalogue.recall(latestItems, listener)).filter(
      ({ within }) => !within.some((uri) => wholes.has(uri)),
    );
    return [...recalled, ...alone].filter(({ uri }) => uri !== TUNES_URI);
  }

  /** Whatever the time of day, so that a moment moves nothing for good. */
  async function covers(childId: string, gate: Gate, before: Uri[]): Promise<Entry[]> {
    const { listener } = gate;
    const gifts = await given(childId, gate);
    const found = [...gifts];
    for (const kind of SHELVES) found.push(...(await onShelf(kind, gate)));
    found.push(...(await catalogue.recall(before, listener)).filter((entry) => !isItem(entry)));
    found.push(...(await catalogue.contents(TUNES_URI, { listener })));

    const candidates = new Map(
      found.filter((entry) => !gate.refusal(entry)).map((entry) => [entry.uri, entry]),
    );
    const isOwn = (entry: Entry): boolean =>
      gifts.includes(entry) ||
      entry.kind === 'playlist' ||
      [entry.uri, ...entry.within].some((uri) => uri !== TUNES_URI && gate.approved.has(uri));
    const own = new Set(
      found.filter((entry) => candidates.has(entry.uri) && isOwn(entry)).map(({ uri }) => uri),
    );
    return arranged(before, own, [...candidates.keys()])
      .slice(0, MOST_COVERS)
      .flatMap((uri) => candidates.get(uri) ?? []);
  }

  return {
    async 'discovery.wall'(_, child) {
      const { childId } = child;
      const kept = await db
        .selectFrom('walls')
        .select('uris')
        .where('childId', '=', childId)
        .executeTakeFirst();
      const before = z.array(z.string()).parse(JSON.parse(kept?.uris ?? '[]'));
      const wall = await covers(childId, await rules.lastingGateFor(child), before);
      const uris = JSON.stringify(wall.map(({ uri }) => uri));
      if (uris !== kept?.uris)
        inBackground(log, 'keep a wall', db.replaceInto('walls').values({ childId, uris }).execute());
      const shown = await browsing.present(wall, await rules.gateFor(child));
      return shown.filter((entry) => isItem(entry) || entry.total !== 0);
    },
  };
}
