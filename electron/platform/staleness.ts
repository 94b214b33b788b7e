import type { CallName } from '#shared/contract/index.ts';
import type { Publish } from './handlers.ts';

/** Lets main drop what it keeps of a call's reply whenever the window is told to drop its own. */
export function noticingStale(publish: Publish, call: CallName, onStale: () => void): Publish {
  return (name, payload) => {
    const prefixes: unknown = name === 'stale' && payload;
    if (Array.isArray(prefixes) && prefixes.some((prefix) => call.startsWith(String(prefix)))) onStale();
    publish(name, payload);
  };
}
