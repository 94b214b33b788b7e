import { MINUTE } from './calendar.ts';
import type { Allowance } from './rules.ts';

/** What is granted for a first story outside the hours. */
export const FIRST_STORY_MINUTES = 30;
const SHORTEST_STORY_MS = 15 * MINUTE;

/** What keeps a child from hearing a story now: a time kept for music, or hours that are closed or about to be. */
export function inTheWayOfAStory({ only, closed, closesInMs }: Allowance): 'musicOnly' | 'hours' | null {
  if (only === 'music') return 'musicOnly';
  return closed === 'hours' || (!closed && closesInMs < SHORTEST_STORY_MS) ? 'hours' : null;
}
