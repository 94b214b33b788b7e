import type { Candidates, ChildRequest, discoveryCalls } from '#shared/contract/discovery.ts';
import { AppError } from '#shared/errors.ts';
import { type Entry, isItem, type Uri } from '#shared/music.ts';
import type { Screened } from '#shared/vetted.ts';
import type { Handlers } from '../platform/handlers.ts';
import type { Gate } from '../rules/gate.ts';
import { isApprovalEnough } from '../rules/verdict.ts';
import { childListener, type DiscoveryContext } from './context.ts';
import { withAllowedItems } from './listening.ts';
import { createRequestBox, type RequestRow } from './requestBox.ts';

type Calls = Pick<typeof discoveryCalls, keyof typeof discoveryCalls & `requests.${string}`>;
type Answerer = { parentId: string };

function requestOf({ id, kind, text, askedAt, answer }: RequestRow): ChildRequest {
  return { id, kind, text, askedAt, answer };
}

export function requestHandlers(context: DiscoveryContext): Handlers<Calls> {
  const { db, catalogue, rules } = context;
  const box = createRequestBox(context);

  async function songRequest(requestId: number): Promise<{ request: RequestRow; gate: Gate }> {
    const request = await box.waiting(requestId);
    if (request.kind !== 'song')
      throw new AppError('INVALID_INPUT', 'Cette demande ne porte pas sur un titre.');
    return { request, gate: await rules.lastingGateFor(await childListener(context, request.childId)) };
  }

  /** The child may be looking over the parent's shoulder, so no picture comes with them. */
  async function candidates(
    { requestId, text }: { requestId: number; text?: string },
    { parentId }: Answerer,
  ): Promise<Screened<Candidates>> {
    const { request, gate } = await songRequest(requestId);
    const accept = (entry: Entry): boolean => entry.available && isApprovalEnough(gate, entry);
    const query = { text: text ?? request.text, forgiving: true, kind: 'track', page: 0, accept } as const;
    const { entries, failure } = await catalogue.search(query, { listener: gate.listener }, 'everywhere');
    const items = entries.filter(isItem).filter(accept);
    const parentGate = await rules.gateFor({ role: 'parent', parentId });
    return { items: parentGate.vetAll(items.map((item) => ({ ...item, cover: null }))), failure };
  }

  async function approve({ requestId, uri }: { requestId: number; uri: Uri }, { parentId }: Answerer) {
    const { request, gate } = await songRequest(requestId);
    const [song] = await catalogue.describe([uri], gate.listener);
    if (!song || !isItem(song) || !isApprovalEnough(gate, song))
      throw new AppError('CONTENT_BLOCKED', 'Vos règles ne permettent pas d’approuver ce titre.');
    await rules.approve(request.childId, [uri], parentId);
    await box.answer(requestId, 'yes', uri);
  }

  return {
    async 'requests.ask'(wish, child) {
      if (wish.kind === 'song' && !(await rules.gateFor(child)).strict)
        throw new AppError('FORBIDDEN', 'Tu peux chercher cette chanson avec la loupe.');
      return { requestId: await box.ask(child.childId, wish.kind, wish.kind === 'song' ? wish.text : '') };
    },
    async 'requests.mine'(_, child) {
      const rows = await box.current(child.childId);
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
      return (await box.current()).flatMap((row) => {
        const child = children.find(({ id }) => id === row.childId);
        if (!child || row.answer !== 'waiting') return [];
        return [{ ...requestOf(row), childId: child.id, childName: child.name, childEmoji: child.emoji }];
      });
    },
    'requests.decline': async ({ requestId }) => box.answer((await box.waiting(requestId)).id, 'no'),
    'requests.candidates': candidates,
    'requests.candidatesAtKiosk': candidates,
    'requests.approve': approve,
    'requests.approveAtKiosk': approve,
  };
}
