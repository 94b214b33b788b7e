import type { UseQueryResult } from '@tanstack/react-query';
import type { Entry, Uri } from '#shared/music.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { warnIfStillHeard, warnOfSensitive } from './warnings.ts';

export interface Approvals {
  childId: string;
  query: UseQueryResult<Entry[]>;
  has: (uri: Uri) => boolean;
  set: (uris: Uri[], approved: boolean, onSuccess?: () => void) => void;
}

/** What a parent approved for one child. */
export function useApprovals(childId: string): Approvals {
  const query = useCall('rules.approvals', { childId });
  const approve = useAction('rules.approve', {
    errorTitle: "Impossible d'approuver",
    onSuccess: (_, { uris }) => warnOfSensitive(uris, [childId]),
  });
  const withdraw = useAction('rules.withdrawApproval', {
    errorTitle: "Impossible de retirer l'approbation",
    onSuccess: (_, { uris }) => warnIfStillHeard(uris, [childId]),
  });
  const approved = new Set(query.data?.map(({ uri }) => uri));
  return {
    childId,
    query,
    has: (uri) => approved.has(uri),
    set: (uris, wanted, onSuccess) => (wanted ? approve : withdraw).mutate({ childId, uris }, { onSuccess }),
  };
}
