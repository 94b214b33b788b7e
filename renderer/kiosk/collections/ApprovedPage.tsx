import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { QueryState } from '../kit/QueryState.tsx';
import { Poster } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { CollectionLayout, withWayBack } from './CollectionLayout.tsx';

export function ApprovedPage(): ReactNode {
  return (
    <QueryState
      query={useCall('discovery.approved')}
      errorTitle="Impossible de charger les titres"
      frame={withWayBack}
    >
      {(items) => (
        <CollectionLayout
          title="Choisis pour toi"
          detail={counted(items.length, 'titre')}
          tone="mint"
          picture={<Poster emoji="🎁" tone="mint" />}
          items={items}
          among={amongItems(items)}
        />
      )}
    </QueryState>
  );
}
