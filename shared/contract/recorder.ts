import { z } from 'zod';
import { RECORDER, type RecordedStory, STORY_EMOJIS } from '../recorder.ts';
import { call, id, nothing } from './call.ts';

const LARGEST_OPUS_PACKET = 1275;
const MOST_PACKETS_A_CALL = 500;

const story = z.object({ storyId: id });
const part = z.object({ partId: id });
const title = z
  .string()
  .trim()
  .min(1, 'Donnez un nom à cette histoire')
  .max(RECORDER.longestTitle, `Ce nom est trop long (${RECORDER.longestTitle} caractères au plus)`);
const packet = z.instanceof(Uint8Array).refine(({ length }) => length > 0 && length <= LARGEST_OPUS_PACKET);

export const recorderCalls = {
  /** Latest first. A part is listed once its recording has ended. */
  'recorder.stories': call('parent', nothing).returns<RecordedStory[]>(),
  /** A story with no part yet, given to nobody. */
  'recorder.create': call('parent', nothing).returns<{ storyId: string }>(),
  /** Changes what is given. `picture` is a JPEG in base64, or null to show the emoji. */
  'recorder.describe': call(
    'parent',
    story.extend({
      title: title.optional(),
      emoji: z.enum(STORY_EMOJIS).optional(),
      picture: z.base64().nullable().optional(),
    }),
  ).returns(),
  /** The bytes of a file that the parent picks, for the window to crop. Null when cancelled. */
  'recorder.pickPicture': call('parent', nothing).returns<Uint8Array | null>(),
  'recorder.delete': call('parent', story).returns(),
  'recorder.deletePart': call('parent', part).returns(),

  /** Opens a part, at the end or in the place of `replaces`, which stays until this one is kept. */
  'recorder.start': call('parent', story.extend({ replaces: id.optional() })).returns<{ partId: string }>(),
  /** Stored before the reply. `spoken` sound keeps the parent space open. Past a limit, `full` says which. */
  'recorder.append': call(
    'parent',
    part.extend({ packets: z.array(packet).min(1).max(MOST_PACKETS_A_CALL), spoken: z.boolean() }),
  ).returns<{ full: string | null }>(),
  /** A part that is `cutShort` is kept beside the one that it was to replace. */
  'recorder.stop': call(
    'parent',
    part.extend({ outcome: z.enum(['kept', 'dropped', 'cutShort']) }),
  ).returns(),
};
