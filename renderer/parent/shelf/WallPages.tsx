import { Alert, Text } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { ShelfPage, ShelfQuery } from '#shared/contract/shelf.ts';
import type { Collection, Uri } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { CoverCard } from './CoverCard.tsx';
import classes from './Shelf.module.css';

interface Props {
  query: Omit<ShelfQuery, 'from'>;
  from?: number;
  selected: ReadonlyMap<Uri, Collection>;
  onSelect: (collection: Collection) => void;
  onOpen: (collection: Collection) => void;
}

const NEAR = { rootMargin: '150% 0px' };

function Summary({ page: { cards, total, failure } }: { page: ShelfPage }): ReactNode {
  return (
    <>
      {failure && (
        <Alert color="orange" mb="sm" title="Impossible de tout charger">
          {failure.message}
        </Alert>
      )}
      {cards.length === 0 && (
        <EmptyState
          emoji="🗂️"
          title="Rien ne correspond"
          message="Changez de filtre, ou ajoutez de la musique et des histoires."
        />
      )}
      <Text role="status" size="sm" c="dimmed" mb="xs">
        {total ? counted(total, 'élément') : ''}
      </Text>
    </>
  );
}

/**
 * A page of covers, and those after it. Only the pages near the screen are read and drawn, so a change of rules
 * costs the same however far the parent has scrolled. The others keep their height.
 */
export function WallPages({ from = 0, ...props }: Props): ReactNode {
  const { query, selected, onSelect, onOpen } = props;
  const { ref, entry } = useIntersection(NEAR);
  const near = entry?.isIntersecting ?? from === 0;
  const page = useCall('shelf.list', { ...query, from }, { enabled: near });
  const [reached, setReached] = useState(false);
  if (near && !reached) setReached(true);
  const next = reached ? page.data?.next : null;
  return (
    <>
      <div
        ref={ref}
        className={classes.page}
        style={{ height: near ? undefined : entry?.boundingClientRect.height }}
      >
        {near && (
          <Loaded query={page} errorTitle="Impossible de charger la bibliothèque">
            {(data) => (
              <>
                {from === 0 && <Summary page={data} />}
                <ul className={classes.covers}>
                  {data.cards.map((card) => (
                    <CoverCard
                      key={card.collection.uri}
                      card={card}
                      selected={selected.has(card.collection.uri)}
                      onSelect={() => onSelect(card.collection)}
                      onOpen={() => onOpen(card.collection)}
                    />
                  ))}
                </ul>
              </>
            )}
          </Loaded>
        )}
      </div>
      {typeof next === 'number' && <WallPages {...props} from={next} />}
    </>
  );
}
