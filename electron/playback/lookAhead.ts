import { SECOND } from '#shared/calendar.ts';
import { isItem, type Item, type Uri } from '#shared/music.ts';
import type { Listener } from '#shared/session.ts';
import type { Catalogue } from '../catalogue/index.ts';
import type { Timers } from '../platform/clock.ts';
import { inBackground, type Log } from '../platform/log.ts';
import type { RuleBook } from '../rules/index.ts';
import type { OutputDriver } from './outputDriver.ts';

/** How long before an item's end the next one is made ready. */
export const LOOK_AHEAD_MS = 10 * SECOND;
const VET_EVERY_MS = 2 * SECOND;

export interface LookAhead {
  /** What should follow the current item with no gap, or null. To be told often: each call may vet it again. */
  aim: (next: { item: Item; album: () => Item[] } | null) => void;
  /** The current item has ended. What was ready may sound on until it is given its permit, or until the next `aim`. */
  handOver: () => void;
}

interface Deps {
  clock: Timers;
  log: Log;
  catalogue: Catalogue;
  rules: RuleBook;
  outputDriver: OutputDriver;
}

/** Keeps the next item ready on the output, for as long as the gate allows it. */
export function createLookAhead(
  { clock, log, catalogue, rules, outputDriver }: Deps,
  listener: Listener,
): LookAhead {
  let target: { uri: Uri; vettedAt: number } | null = null;
  let ready: AbortController | null = null;

  function withdraw(): void {
    ready?.abort();
    ready = null;
  }

  async function vet(aimed: NonNullable<typeof target>, album: () => Item[]): Promise<void> {
    aimed.vettedAt = clock.monotonic();
    const [known] = await catalogue.recall([aimed.uri], listener).catch(() => []);
    const gate = await rules.gateFor(listener);
    if (aimed !== target) return;
    const item = known && isItem(known) && known.available ? gate.vet(known) : null;
    if (!item) return withdraw();
    if (ready) return;
    ready = new AbortController();
    await outputDriver.prepare({ item, album: album(), signal: ready.signal });
  }

  return {
    aim(next) {
      if (!next || next.item.uri !== target?.uri) {
        withdraw();
        target = next && { uri: next.item.uri, vettedAt: -Infinity };
      }
      if (next && target && clock.monotonic() - target.vettedAt >= VET_EVERY_MS)
        inBackground(log, 'make the next item ready', vet(target, next.album));
    },
    handOver: () => void (target = null),
  };
}
