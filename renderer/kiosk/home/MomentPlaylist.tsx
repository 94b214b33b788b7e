import type { ReactNode } from 'react';
import { isItem } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { ROW_LENGTH } from '../discovery/Shelf.tsx';
import { useAllowance } from '../kit/allowance.ts';
import { PATHS } from '../kit/paths.ts';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { SeeAll } from '../kit/SeeAll.tsx';
import { ItemTile, Tiles } from '../kit/Tiles.tsx';

/** The one playlist that a moment allows, ready to play. */
export function MomentPlaylist(): ReactNode {
  const uri = useAllowance(({ only }) => only) ?? '';
  return (
    <QueryState
      query={useCall('music.open', { uri }, { retry: false })}
      errorTitle="Impossible de charger les titres"
    >
      {({ collection: { title }, entries }) => (
        <Section
          emoji="💿"
          title={title}
          actions={<SeeAll to={`${PATHS.collection}/${encodeURIComponent(uri)}`} what={title} />}
        >
          <Tiles>
            {entries
              .filter(isItem)
              .slice(0, ROW_LENGTH)
              .map((item) => (
                <ItemTile key={item.uri} item={item} among={{ from: uri }} />
              ))}
          </Tiles>
        </Section>
      )}
    </QueryState>
  );
}
