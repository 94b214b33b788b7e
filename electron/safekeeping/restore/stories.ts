import type { Pair } from './pair.ts';

/**
 * A recording cannot be made again, so a restore takes none away. A story that both sides have is as it is today, and
 * an undo keeps those told by a parent who is still there.
 */
export function keepRecordedStories(pair: Pair, isUndo: boolean): void {
  pair.keep('recorded_stories', isUndo ? 'recorded_by IN (SELECT id FROM main.parents)' : 'true');
  pair.run(`DELETE FROM main.recorded_parts WHERE story_id IN (SELECT id FROM present.recorded_stories)
            AND id NOT IN (SELECT id FROM present.recorded_parts)`);
  pair.keep('recorded_parts');
  pair.keep(
    'recorded_sound',
    '(part_id, first_packet) NOT IN (SELECT part_id, first_packet FROM main.recorded_sound)',
  );
}
