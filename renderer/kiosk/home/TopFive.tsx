import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { ItemTile, Tiles } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';

export function TopFive(): ReactNode {
  const query = useCall('history.top');
  if (query.data?.length === 0) return null;
  return (
    <Section emoji="🏆" title="Top 5 des enfants">
      <QueryState query={query} errorTitle="Impossible de charger le Top 5">
        {(top) => (
          <Tiles across={5}>
            {top.map(({ item, plays }, index) => (
              <ItemTile
                key={item.uri}
                item={item}
                among={amongItems(top.map((hit) => hit.item))}
                sticker={String(index + 1)}
                detail={plays > 0 ? counted(plays, 'écoute') : 'À découvrir'}
              />
            ))}
          </Tiles>
        )}
      </QueryState>
    </Section>
  );
}
