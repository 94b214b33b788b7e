import type { UseQueryResult } from '@tanstack/react-query';
import type { Entry, Uri } from '#shared/music.ts';
import { useAction, useCall } from '../../core/queries.ts';

export interface Approvals {
  query: UseQueryResult<Entry[]>;
  has: (uri: Uri) => boolean;
  set: (uris: Uri[], approved: boolean, onSuccess?: () => void) => void;
}

/** What a parent approved for one child. */
export function useApprovals(childId: string): Approvals {
  const query = useCall('rules.approvals', { childId });
  const approve = useAction('rules.approve', { errorTitle: "Impossible d'approuver" });
  const withdraw = useAction('rules.withdrawApproval', { errorTitle: "Impossible de retirer l'approbation" });
  const approved = new Set(query.data?.map(({ uri }) => uri));
  return {
    query,
    has: (uri) => approved.has(uri),
    set: (uris, wanted, onSuccess) => (wanted ? approve : withdraw).mutate({ childId, uris }, { onSuccess }),
  };
}
