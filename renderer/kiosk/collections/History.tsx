import type { ReactNode } from 'react';
import { SECOND } from '#shared/calendar.ts';
import { useCall } from '../../core/queries.ts';
import { timeAgo } from '../../ui/format.ts';
import { Carousel } from '../kit/Carousel.tsx';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { ItemTile } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';

const REFRESH_MS = 30 * SECOND;

export function History({ unlessEmpty = false }: { unlessEmpty?: boolean }): ReactNode {
  const heading = { emoji: '🕰️', title: useLook().sober ? 'Écoutés récemment' : "Historique d'écoute" };
  const query = useCall('history.recent', undefined, { refetchInterval: REFRESH_MS });
  const plays = query.data ?? [];
  if (plays.length === 0) {
    return (
      !unlessEmpty && (
        <Section {...heading}>
          <QueryState query={query} errorTitle="Impossible de charger ton historique">
            {() => (
              <Message emoji="👂" title="Rien pour le moment" message="Ce que tu écoutes apparaîtra ici." />
            )}
          </QueryState>
        </Section>
      )
    );
  }
  const among = amongItems(plays.map(({ item }) => item));
  return (
    <Carousel {...heading}>
      {plays.map(({ item, playedAt }) => (
        <ItemTile key={item.uri} item={item} among={among} detail={timeAgo(playedAt, query.dataUpdatedAt)} />
      ))}
    </Carousel>
  );
}
