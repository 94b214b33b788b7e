import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { useLook } from '../kit/look.ts';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { ItemTile, Tiles } from '../kit/Tiles.tsx';
import { TrackRow, TrackRows } from '../kit/TrackRow.tsx';
import { amongItems } from '../kit/usePlay.ts';

export function TopFive(): ReactNode {
  const query = useCall('history.top');
  const { sober, reads } = useLook();
  if (query.data?.length === 0) return null;
  const title = sober ? 'Mon top' : 'Top 5 des enfants';
  const among = amongItems(query.data?.map(({ item }) => item) ?? []);
  return (
    <Section emoji="🏆" title={title}>
      <QueryState query={query} errorTitle="Impossible de charger le Top 5">
        {(top) =>
          sober ? (
            <TrackRows label={title}>
              {top.map(({ item }) => (
                <TrackRow key={item.uri} item={item} among={among} />
              ))}
            </TrackRows>
          ) : (
            <Tiles>
              {top.map(({ item, plays }, index) => (
                <ItemTile
                  key={item.uri}
                  item={item}
                  among={among}
                  sticker={reads ? String(index + 1) : undefined}
                  detail={plays > 0 ? counted(plays, 'écoute') : 'À découvrir'}
                />
              ))}
            </Tiles>
          )
        }
      </QueryState>
    </Section>
  );
}
