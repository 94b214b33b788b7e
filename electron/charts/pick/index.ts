import pLimit from 'p-limit';
import { SECOND } from '#shared/calendar.ts';
import type { ChartSong } from '#shared/charts.ts';
import type { chartsCalls, DailyPick } from '#shared/contract/charts.ts';
import { AppError } from '#shared/errors.ts';
import type { Item } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../../catalogue/index.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Handlers } from '../../platform/handlers.ts';
import { yieldToEventLoop } from '../../platform/pacing.ts';
import type { RuleBook } from '../../rules/index.ts';
import { awaitsApproval } from '../../rules/verdict.ts';
import type { Finder } from '../finding/finder.ts';
import type { Memory } from '../finding/memory.ts';
import { songKey } from '../ranking/names.ts';
import type { YearCharts } from '../yearCharts.ts';
import { candidatesFor } from './candidates.ts';
import { choose } from './choose.ts';
import { type Pair, pairsOf } from './family.ts';

/** After this, Spotify is no longer waited for. */
export const PREPARATION_CAP = 10 * SECOND;
/** For all of a child's cards, the first time in a day. After that there are none. */
const SPOTIFY_CALLS = 4;

interface Deps {
  db: FamilyDb;
  clock: Clock;
  catalogue: Pick<Catalogue, 'canExplore'>;
  rules: Pick<RuleBook, 'gateFor' | 'lastingGateFor'>;
  yearCharts: YearCharts;
  finder: Finder;
  memory: Memory;
}

type Picked = DailyPick & { item: Item };

export function createDailyPicks(
  deps: Deps,
): Handlers<Pick<typeof chartsCalls, 'dailyPick.list' | 'dailyPick.toApprove'>> {
  const { db, clock, catalogue, rules, yearCharts, finder, memory } = deps;
  const oneAtATime = pLimit(1);

  async function pick(
    listener: Listener & { role: 'child' },
    pairs: Pair[],
    signal: AbortSignal,
  ): Promise<Picked[]> {
    const { childId } = listener;
    const date = clock.today();
    const gate = await rules.lastingGateFor(listener);
    const maySearch = !(await memory.hasSearched(childId, date)) && (await catalogue.canExplore(listener));
    let callsLeft = maySearch ? SPOTIFY_CALLS : 0;

    const picks: Picked[] = [];
    for (const [index, pair] of pairs.entries()) {
      const { parent, targetYear } = pair;
      const keptForOthers = callsLeft - Math.ceil(callsLeft / (pairs.length - index));
      async function search(song: ChartSong): Promise<Item | 'missing' | null> {
        if (callsLeft <= keptForOthers || signal.aborted) return null;
        callsLeft -= 1;
        await memory.noteSearch(childId, date);
        return finder.search(song, { listener, signal }).catch((error: unknown) => {
          if (!(error instanceof AppError)) throw error;
          callsLeft = 0;
          return null;
        });
      }

      await yieldToEventLoop();
      const pinned = await memory.pickOf(childId, parent.id, date);
      const { today = [], others = [] } = Object.groupBy(candidatesFor(pair, date, yearCharts), (song) =>
        songKey(song) === pinned ? 'today' : 'others',
      );
      const choice = await choose([...today, ...others], gate, finder, search);
      if (!choice) continue;
      const song = songKey(choice.song);
      if (song !== pinned) await memory.pin({ childId, parentId: parent.id, date, song });
      picks.push({
        parentName: parent.name,
        parentType: parent.type,
        targetYear,
        year: choice.song.year,
        item: choice.item,
      });
    }
    return picks;
  }

  function pickInTime(listener: Listener & { role: 'child' }, pairs: Pair[]): Promise<Picked[]> {
    const timeout = new AbortController();
    const stopTimer = clock.after(PREPARATION_CAP, () => timeout.abort());
    return oneAtATime(() => pick(listener, pairs, timeout.signal)).finally(stopTimer);
  }

  return {
    async 'dailyPick.list'(_, who) {
      const pairs = (await pairsOf(db, clock.today())).filter(({ child }) => child.id === who.childId);
      const picks = await pickInTime(who, pairs);
      const gate = await rules.gateFor(who);
      return picks.flatMap(({ item, ...card }) => {
        const vetted = gate.vet(item);
        return vetted || awaitsApproval(gate, item) ? { ...card, item: vetted } : [];
      });
    },
    async 'dailyPick.toApprove'() {
      const waiting = [];
      for (const [childId, pairs] of Map.groupBy(await pairsOf(db, clock.today()), ({ child }) => child.id)) {
        const { name: childName = '', parentId = '' } = pairs[0]?.child ?? {};
        const listener = { role: 'child', childId, parentId } as const;
        const gate = await rules.lastingGateFor(listener);
        const picks = gate.strict ? await pickInTime(listener, pairs) : [];
        waiting.push(
          ...picks
            .filter(({ item }) => awaitsApproval(gate, item))
            .map((card) => ({ ...card, childId, childName })),
        );
      }
      return waiting;
    },
  };
}
