import type { Candidates, ChildRequest, Offer } from '#shared/contract/discovery.ts';
import type { Failure } from '#shared/errors.ts';
import { type Entry, isItem, type Item, type ItemKind, SEARCH } from '#shared/music.ts';
import { REFUSAL_LABELS } from '#shared/rules.ts';
import type { Listener } from '#shared/session.ts';
import { exactFirst } from '../catalogue/search/matching.ts';
import type { Gate } from '../rules/gate.ts';
import { isApprovalEnough } from '../rules/verdict.ts';
import type { DiscoveryContext } from './context.ts';

type Wish = Pick<ChildRequest, 'kind' | 'text'>;

const MOST_WITHHELD = 5;

/** Null when no approval would let the item through. */
export function offerOf(gate: Gate, item: Item): Offer | null {
  const holder = item.within.find((uri) => /^[^:]+:(album|show):/.test(uri));
  const alone = isApprovalEnough(gate, item);
  const whole = holder && isApprovalEnough(gate, item, holder) ? holder : null;
  return alone || whole ? { item, alone, whole, refusal: gate.refusal(item) } : null;
}

/** A child may call a story a song, and a story may be filed as music, so both kinds are searched. */
async function search(
  { catalogue }: DiscoveryContext,
  { kind: wished, text }: Wish,
  listener: Listener,
  wanted: (item: Item) => boolean,
): Promise<{ items: Item[]; failure: Failure | null }> {
  const kinds: ItemKind[] = wished === 'story' ? ['episode', 'track'] : ['track', 'episode'];
  const accept = (entry: Entry): boolean => isItem(entry) && wanted(entry);
  const query = { text, forgiving: true, page: 0, accept };
  const found = await Promise.all(
    kinds.map((kind) => catalogue.search({ ...query, kind }, { listener }, 'everywhere')),
  );
  const items = found.flatMap(({ entries }) => entries.filter(isItem).filter(wanted));
  const { here = [], away = [] } = Object.groupBy(items, ({ uri }) =>
    catalogue.traitsOf(uri).listsOffline ? 'here' : 'away',
  );
  return {
    items: [...exactFirst(query, here), ...away],
    failure: found.find(({ failure }) => failure)?.failure ?? null,
  };
}

/** What can be given comes from the child's sources. The parent's reach further, and tell what exists all the same. */
export async function findCandidates(
  context: DiscoveryContext,
  gate: Gate,
  wish: Wish,
  parent: Listener,
): Promise<Candidates> {
  if (wish.text.length < SEARCH.minLength) return { items: [], offers: [], withheld: [], failure: null };
  const isGivable = (item: Item): boolean => item.available && offerOf(gate, item) !== null;
  const { items, failure } = await search(context, wish, gate.listener, isGivable);
  const offers = items.flatMap((item) => offerOf(gate, item) ?? []);

  const others = await search(context, wish, parent, ({ uri }) => !items.some((item) => item.uri === uri));
  const withheld: Candidates['withheld'] = [];
  for (const item of others.items) {
    const closure = await context.catalogue.whyClosed(item.uri, gate.listener);
    const refusal = offerOf(gate, item) ? null : gate.refusal(item);
    const why = refusal ? REFUSAL_LABELS[refusal.reason] : (closure?.label ?? item.whyUnavailable);
    if (why) withheld.push({ title: item.title, why });
  }
  return {
    items: offers.filter(({ alone }) => alone).map(({ item }) => item),
    offers,
    withheld: withheld.slice(0, MOST_WITHHELD),
    failure: failure ?? others.failure,
  };
}
