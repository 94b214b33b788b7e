import type { UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import type { ChildProfile } from '#shared/accounts.ts';
import { useCall } from '../../core/queries.ts';

export interface Children {
  query: UseQueryResult<ChildProfile[]>;
  /** In the order in which they were added. */
  all: ChildProfile[];
  withId: (id: string | null) => ChildProfile | null;
  /** The one that the address names, so that the choice follows from screen to screen. */
  chosen: ChildProfile | null;
  choose: (id: string | null) => void;
}

export function useChildren(): Children {
  const [address, setAddress] = useSearchParams();
  const query = useCall('children.list');
  const all = query.data?.toReversed() ?? [];
  const withId = (id: string | null): ChildProfile | null => all.find((child) => child.id === id) ?? null;
  return {
    query,
    all,
    withId,
    chosen: withId(address.get('child')),
    choose(id) {
      const others = [...address].filter(([name]) => name !== 'child');
      setAddress(id === null ? others : [...others, ['child', id]], { preventScrollReset: true });
    },
  };
}
