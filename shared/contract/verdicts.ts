import { z } from 'zod';
import { MOST_VERDICTS_A_CALL, type Verdict } from '../verdicts.ts';
import { call, id, uri } from './call.ts';

export const verdictsCalls = {
  /** For each entry in turn, one verdict for each of these children, or of all. Unknown entries are left out. */
  'rules.verdicts': call(
    'parent',
    z.object({ uris: z.array(uri).max(MOST_VERDICTS_A_CALL), childIds: z.array(id).max(100).optional() }),
  ).returns<Verdict[]>(),
};
