import type { LogEntry } from '#shared/household.ts';
import type { EventLog } from '../household/eventLog.ts';
import type { Publish } from '../platform/handlers.ts';
import { createSignal, type Subscribable } from '../platform/signal.ts';

export interface RuleChanges extends Subscribable {
  /** Logs a change, and has the conductor and the screens look again. */
  announce: (entry: LogEntry) => void;
  /** The same, with nothing to log, for a change that the time of day brings. */
  announceTime: (change: { contentChanged: boolean }) => void;
}

export function createRuleChanges(deps: { eventLog: EventLog; publish: Publish }): RuleChanges {
  const { eventLog, publish } = deps;
  const changed = createSignal();
  return {
    subscribe: changed.subscribe,
    announce(entry) {
      eventLog.record(entry);
      changed.emit();
      // Any reply may have passed the gate.
      publish('stale', ['']);
    },
    announceTime({ contentChanged }) {
      changed.emit();
      publish('stale', contentChanged ? [''] : ['rules.get', 'allowance.']);
    },
  };
}
