import type { Candidates, ChildRequest, discoveryCalls } from '#shared/contract/discovery.ts';
import { AppError } from '#shared/errors.ts';
import { isItem, type Uri } from '#shared/music.ts';
import type { Screened } from '#shared/vetted.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Gate } from '../rules/gate.ts';
import { childListener, type DiscoveryContext } from './context.ts';
import { withAllowedItems } from './listening.ts';
import { findCandidates, offerOf } from './offers.ts';
import { createRequestBox, isOpen, type RequestRow } from './requestBox.ts';

type Calls = Pick<typeof discoveryCalls, keyof typeof discoveryCalls & `requests.${string}`>;
type Answerer = { parentId: string };
type Search = { requestId: number; text?: string };
type Gift = { requestId: number; uri: Uri; whole: boolean };

function requestOf({ id, kind, text, askedAt, answer }: RequestRow): ChildRequest {
  return { id, kind, text, askedAt, answer };
}

export function requestHandlers(context: DiscoveryContext): Handlers<Calls> {
  const { db, catalogue, rules } = context;
  const box = createRequestBox(context);

  async function songRequest(requestId: number): Promise<{ request: RequestRow; gate: Gate }> {
    const request = await box.waiting(requestId);
    if (request.kind === 'time')
      throw new AppError('INVALID_INPUT', 'Cette demande ne porte pas sur un titre.');
    return { request, gate: await rules.lastingGateFor(await childListener(context, request.childId)) };
  }

  async function candidates({ requestId, text }: Search, { parentId }: Answerer): Promise<Candidates> {
    const { request, gate } = await songRequest(requestId);
    return findCandidates(
      context,
      gate,
      { ...request, text: text ?? request.text },
      { role: 'parent', parentId },
    );
  }

  /** The child may be looking over the parent's shoulder: no picture, and no name of what cannot be given. */
  async function candidatesAtKiosk(search: Search, { parentId }: Answerer): Promise<Screened<Candidates>> {
    const found = await candidates(search, { parentId });
    const parentGate = await rules.gateFor({ role: 'parent', parentId });
    const offers = found.offers.flatMap((offer) =>
      parentGate.vetAll([{ ...offer.item, cover: null }]).map((item) => ({ ...offer, item })),
    );
    return {
      offers,
      items: offers.filter(({ alone }) => alone).map(({ item }) => item),
      withheld: [...new Set(found.withheld.map(({ why }) => why))].map((why) => ({ title: null, why })),
      failure: found.failure,
    };
  }

  async function approve({ requestId, uri, whole }: Gift, { parentId }: Answerer): Promise<void> {
    const { request, gate } = await songRequest(requestId);
    const [entry] = await catalogue.describe([uri], gate.listener);
    const offer = entry && isItem(entry) ? offerOf(gate, entry) : null;
    const given = whole ? offer?.whole : offer?.alone && uri;
    if (!given) throw new AppError('CONTENT_BLOCKED', 'Vos règles ne permettent pas d’approuver ce titre.');
    await rules.approve(request.childId, [given], parentId);
    // The answer shows this very item, which an online source would not list without the network.
    if (entry) await catalogue.save([entry]);
    await box.answer(requestId, 'yes', uri);
  }

  async function postpone({ requestId }: { requestId: number }): Promise<void> {
    await box.answer((await songRequest(requestId)).request.id, 'later');
  }

  return {
    async 'requests.ask'(wish, child) {
      return { requestId: await box.ask(child.childId, wish.kind, ('text' in wish && wish.text) || '') };
    },
    async 'requests.mine'(_, child) {
      const rows = (await box.current(child.childId)).filter(({ seen }) => !seen);
      const accepted = rows.flatMap(({ uri }) => (uri ? [{ uri }] : []));
      const songs = await withAllowedItems(context, await rules.gateFor(child), accepted);
      return rows.map((row) => ({
        ...requestOf(row),
        item: songs.find(({ item }) => item.uri === row.uri)?.item ?? null,
      }));
    },
    'requests.dismiss': ({ requestId }, child) => box.dismiss(child.childId, requestId),
    async 'requests.waiting'() {
      const children = await db.selectFrom('children').select(['id', 'name', 'emoji']).execute();
      const open = (await box.current()).filter(isOpen);
      return open
        .toSorted((a, b) => Number(a.answer === 'later') - Number(b.answer === 'later'))
        .flatMap((row) => {
          const child = children.find(({ id }) => id === row.childId);
          if (!child) return [];
          return [{ ...requestOf(row), childId: child.id, childName: child.name, childEmoji: child.emoji }];
        });
    },
    'requests.decline': async ({ requestId }) => box.answer((await box.waiting(requestId)).id, 'no'),
    'requests.postpone': postpone,
    'requests.postponeAtKiosk': postpone,
    'requests.candidates': candidates,
    'requests.candidatesAtKiosk': candidatesAtKiosk,
    'requests.approve': approve,
    'requests.approveAtKiosk': approve,
  };
}
