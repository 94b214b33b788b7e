import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { CollectionLayout, withWayBack } from '../collections/CollectionLayout.tsx';
import { ErrorState, QueryState } from '../kit/QueryState.tsx';
import { Poster } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';

export function ThemePage(): ReactNode {
  const { id: themeId = '' } = useParams();
  const atOnce = useCall('discovery.theme', { themeId, where: 'local' });
  const searched = useCall('discovery.theme', { themeId }, { staleTime: 0 });
  const query = searched.isPending && atOnce.data?.items.length ? atOnce : searched;
  return (
    <QueryState query={query} errorTitle="Impossible de charger cette playlist" frame={withWayBack}>
      {({ theme, items, failure }) => (
        <CollectionLayout
          title={theme.title}
          detail={`${theme.description} · ${counted(items.length, 'titre')}`}
          tone={theme.colour}
          picture={<Poster emoji={theme.emoji} tone={theme.colour} />}
          items={items}
          among={amongItems(items)}
          empty={
            failure ? (
              <ErrorState
                title="Impossible de charger cette playlist"
                message={failure.message}
                retry={query.refetch}
              />
            ) : undefined
          }
        />
      )}
    </QueryState>
  );
}
