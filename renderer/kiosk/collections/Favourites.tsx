import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { ItemTile, LinkTile, Poster, Tiles } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { PATHS } from '../kit/paths.ts';

const LATEST = { read: 5, shown: 4 };

export const NO_FAVOURITES = (
  <Message
    emoji="🤍"
    title="Pas encore de favoris"
    message="Appuie sur le cœur d’une chanson pour la retrouver ici."
  />
);

export function Favourites(): ReactNode {
  const query = useCall('favourites.list', { limit: LATEST.read });
  const total = query.data?.total;
  return (
    <Section emoji="❤️" title="Mes Favoris" detail={total ? counted(total, 'titre') : undefined}>
      <QueryState query={query} errorTitle="Impossible de charger tes favoris">
        {({ items }) =>
          items.length === 0 ? (
            NO_FAVOURITES
          ) : (
            <Tiles>
              {items.slice(0, LATEST.shown).map((item) => (
                <ItemTile key={item.uri} item={item} among={amongItems(items)} />
              ))}
              <LinkTile
                to={PATHS.favourites}
                picture={<Poster emoji="❤️" tone="rose" />}
                title="Tous mes favoris"
              />
            </Tiles>
          )
        }
      </QueryState>
    </Section>
  );
}
