import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { NO_FAVOURITES } from './Favourites.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { Poster } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { CollectionLayout, withWayBack } from './CollectionLayout.tsx';

export function FavouritesPage(): ReactNode {
  return (
    <QueryState
      query={useCall('favourites.list')}
      errorTitle="Impossible de charger tes favoris"
      frame={withWayBack}
    >
      {({ items, total }) => (
        <CollectionLayout
          title="Mes Favoris"
          detail={counted(total, 'titre')}
          tone="rose"
          picture={<Poster emoji="❤️" tone="rose" />}
          items={items}
          among={amongItems(items)}
          empty={NO_FAVOURITES}
        />
      )}
    </QueryState>
  );
}
