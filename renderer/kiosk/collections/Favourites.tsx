import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { PATHS } from '../kit/paths.ts';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { CollectionTile, ItemTile, LinkTile, Poster, Tiles } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';

const LATEST = { read: 5, shown: 4 };

export const NO_FAVOURITES = (
  <Message
    emoji="🤍"
    title="Pas encore de favoris"
    message="Appuie sur le cœur d’une chanson pour la retrouver ici."
  />
);

/** The latest titles, then every album and show that the child loves. */
export function Favourites({ unlessEmpty = false }: { unlessEmpty?: boolean }): ReactNode {
  const query = useCall('favourites.list', { limit: LATEST.read });
  const { reads } = useLook();
  const { total = 0, collections = [] } = query.data ?? {};
  const isEmpty = total + collections.length === 0;
  if (isEmpty && unlessEmpty) return null;
  return (
    <Section emoji="❤️" title="Mes Favoris" detail={reads && total ? counted(total, 'titre') : undefined}>
      <QueryState query={query} errorTitle="Impossible de charger tes favoris">
        {({ items }) =>
          isEmpty ? (
            NO_FAVOURITES
          ) : (
            <Tiles>
              {items.slice(0, LATEST.shown).map((item) => (
                <ItemTile key={item.uri} item={item} among={amongItems(items)} />
              ))}
              {total > 0 && (
                <LinkTile
                  to={PATHS.favourites}
                  picture={<Poster emoji="❤️" tone="rose" />}
                  title="Tous mes favoris"
                />
              )}
              {collections.map((collection) => (
                <CollectionTile key={collection.uri} collection={collection} />
              ))}
            </Tiles>
          )
        }
      </QueryState>
    </Section>
  );
}
