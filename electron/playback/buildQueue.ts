import type { PlayRequest } from '#shared/contract/player.ts';
import { AppError, hasCode } from '#shared/errors.ts';
import { type Entry, isItem, type Item, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { RuleBook } from '../rules/index.ts';
import type { Browsing } from '../browsing/index.ts';
import type { History } from './history.ts';
import { type Queue, queueOf } from './queue.ts';
import { vetForPlay } from './vetForPlay.ts';

export interface BuildQueueDeps {
  catalogue: Catalogue;
  rules: RuleBook;
  browsing: Browsing;
  history: History;
  eventLog: EventLog;
}

const playable = (entries: Entry[]): Item[] => entries.filter(isItem).filter(({ available }) => available);

/** What a collection holds now that the listener can play. One that has gone holds nothing. */
export async function playableIn(
  { rules, browsing }: BuildQueueDeps,
  listener: Listener,
  uri: Uri,
): Promise<Item[]> {
  try {
    const { entries } = await browsing.open(uri, await rules.gateFor(listener));
    return playable(entries);
  } catch (error) {
    if (hasCode(error, 'NOT_FOUND', 'CONTENT_BLOCKED')) return [];
    throw error;
  }
}

/** The queue for a request. What the gate refuses never enters it. */
export async function buildQueue(
  deps: BuildQueueDeps,
  listener: Listener,
  request: PlayRequest,
): Promise<Queue> {
  const { catalogue, rules, browsing, history, eventLog } = deps;
  const gate = await rules.gateFor(listener);
  let entries: Entry[] = [];
  if (request.from && !request.excerpt) ({ entries } = await browsing.open(request.from, gate));
  else if (request.list && !request.excerpt)
    entries = gate.vetAll(await catalogue.recall(request.list, listener));
  const items = playable(entries);

  if (request.uri) {
    const index = items.findIndex(({ uri }) => uri === request.uri);
    if (index >= 0) return queueOf(items, index);
    const [alone] = await catalogue.describe([request.uri], listener);
    if (!alone || !isItem(alone)) throw new AppError('NOT_FOUND', 'Contenu indisponible');
    return queueOf([vetForPlay(gate, alone, gate.refusal(alone) ? eventLog : undefined)], 0);
  }
  if (items.length === 0) throw new AppError('NOT_FOUND', 'Il n’y a rien à écouter ici pour le moment.');
  const isStory = listener.role === 'child' && items.every(({ kind }) => kind === 'episode');
  return queueOf(items, isStory ? await history.episodeToResume(listener.childId, items) : 0);
}
