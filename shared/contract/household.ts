import { z } from 'zod';
import type { Notice } from '../household.ts';
import { call, nothing } from './call.ts';

export const householdCalls = {
  /** A notice with no `postedAt` lasts as long as its cause, and cannot be dismissed. */
  'notices.list': call('parent', nothing).returns<(Notice & { postedAt: number | null })[]>(),
  'notices.dismiss': call('parent', z.object({ key: z.string().max(200) })).returns(),
};
