import { Card } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { ChildChoice } from '../kit/ChildChoice.tsx';
import { NoChildYet } from '../kit/NoChildYet.tsx';
import { useChildren } from '../kit/useChildren.ts';

export function ForOneChild({ children }: { children: (child: ChildProfile) => ReactNode }): ReactNode {
  const { query, all, chosen } = useChildren();
  const child = chosen ?? all[0];
  return (
    <Loaded query={query} errorTitle="Impossible de charger les profils enfants.">
      {() =>
        child ? (
          <>
            <ChildChoice />
            {children(child)}
          </>
        ) : (
          <Card>
            <NoChildYet />
          </Card>
        )
      }
    </Loaded>
  );
}
