import type { Selectable } from 'kysely';
import { addDays } from '#shared/calendar.ts';
import type { ChildRequest } from '#shared/contract/discovery.ts';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import { fold } from '#shared/text.ts';
import type { DiscoveryTables } from '../db/tables/discovery.ts';
import type { DiscoveryContext } from './context.ts';

export type RequestRow = Selectable<DiscoveryTables['requests']>;

export const MOST_WAITING_SONGS = 5;
const ANSWER_SHOWN_DAYS = 7;

export const isOpen = ({ answer }: RequestRow): boolean => answer === 'waiting' || answer === 'later';

export interface RequestBox {
  /** Asking the same thing again answers the same id, and puts back before a parent what they had put off. */
  ask: (childId: string, kind: ChildRequest['kind'], text: string) => Promise<number>;
  /** One child's or everyone's, latest first. A request for time lasts for its day, an answer for a week. */
  current: (childId?: string) => Promise<RequestRow[]>;
  /** One that a parent can still answer. */
  waiting: (requestId: number) => Promise<RequestRow>;
  answer: (requestId: number, answer: 'yes' | 'no' | 'later', uri?: Uri) => Promise<void>;
  dismiss: (childId: string, requestId: number) => Promise<void>;
}

export function createRequestBox({ db, clock, rules, publish }: DiscoveryContext): RequestBox {
  const budgetMsOf = async (childId: string): Promise<number> =>
    (await rules.budget.allowanceOf(childId)).budgetMs;

  // The budget alone does not tell: a parent may have lowered it since the child asked.
  rules.budget.onGranted((childId) =>
    db
      .updateTable('requests')
      .set({ answer: 'yes' })
      .where((eb) => eb.and({ childId, kind: 'time', answer: 'waiting' }))
      .execute(),
  );

  async function current(childId?: string): Promise<RequestRow[]> {
    const today = clock.today();
    const rows = await db
      .selectFrom('requests')
      .selectAll()
      .$if(childId !== undefined, (query) => query.where('childId', '=', childId ?? ''))
      .where((eb) =>
        eb.or([
          eb('date', '=', today),
          eb('kind', '!=', 'time').and(
            eb('answer', 'in', ['waiting', 'later']).or('date', '>', addDays(today, -ANSWER_SHOWN_DAYS)),
          ),
        ]),
      )
      .orderBy('id', 'desc')
      .execute();
    return Promise.all(
      rows.map(async (row) =>
        row.kind === 'time' && (await budgetMsOf(row.childId)) > row.budgetMs
          ? { ...row, answer: 'yes' }
          : row,
      ),
    );
  }

  async function settle(requestId: number, answer: ChildRequest['answer'], uri?: Uri): Promise<void> {
    await db
      .updateTable('requests')
      .set({ answer, uri, date: clock.today(), seen: 0 })
      .where('id', '=', requestId)
      .execute();
    publish('stale', ['requests.', 'shelf.waiting']);
  }

  return {
    current,
    async ask(childId, kind, text) {
      const open = (await current(childId)).filter(isOpen);
      const same = open.find(
        (row) => row.kind === kind && (fold(row.text) || row.text) === (fold(text) || text),
      );
      if (same?.answer === 'waiting') return same.id;
      const waiting = open.filter((row) => row.kind !== 'time' && row.answer === 'waiting');
      if (kind !== 'time' && waiting.length >= MOST_WAITING_SONGS) {
        const message = `Tu as déjà ${MOST_WAITING_SONGS} demandes en attente. Attends qu’un parent te réponde.`;
        throw new AppError('CONFLICT', message, { field: 'text' });
      }
      if (same) return settle(same.id, 'waiting').then(() => same.id);
      const asked = { askedAt: clock.now(), date: clock.today(), budgetMs: await budgetMsOf(childId) };
      const { id } = await db
        .insertInto('requests')
        .values({ childId, kind, text, ...asked })
        .returning('id')
        .executeTakeFirstOrThrow();
      publish('stale', ['requests.', 'shelf.waiting']);
      return id;
    },
    async dismiss(childId, requestId) {
      const key = { id: requestId, childId };
      await db
        .updateTable('requests')
        .set({ seen: 1 })
        .where((eb) => eb.and(key))
        .execute();
      await db
        .deleteFrom('requests')
        .where((eb) => eb.and(key))
        .where('answer', '!=', 'later')
        .execute();
      publish('stale', ['requests.', 'shelf.waiting']);
    },
    async waiting(requestId) {
      const row = (await current()).find((one) => one.id === requestId && isOpen(one));
      if (!row) throw new AppError('NOT_FOUND', 'Cette demande a déjà reçu une réponse.');
      return row;
    },
    answer: settle,
  };
}
