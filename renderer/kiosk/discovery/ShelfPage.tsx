import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useShelf } from '../../player/useMusic.ts';
import { BackButton } from '../kit/BackButton.tsx';
import { More } from '../kit/More.tsx';
import { Message } from '../kit/Message.tsx';
import { ErrorState } from '../kit/QueryState.tsx';
import { Section, Sections } from '../kit/Section.tsx';
import { CollectionTile, Tiles } from '../kit/Tiles.tsx';
import { SHELVES } from './Shelf.tsx';

export function ShelfPage(): ReactNode {
  const named = useParams().kind;
  const kind = named === 'artist' || named === 'folder' ? named : 'album';
  const shelf = useShelf(kind);
  return (
    <Sections title="Découverte">
      <Section {...SHELVES[kind]} actions={<BackButton closes />}>
        {shelf.status === 'empty' && <Message emoji="🍃" title="Il n’y a rien ici pour le moment." />}
        {shelf.status === 'error' && (
          <ErrorState title="Impossible de charger la musique" retry={shelf.retry} />
        )}
        <Tiles>
          {shelf.entries.map((collection) => (
            <CollectionTile key={collection.uri} collection={collection} />
          ))}
        </Tiles>
        <More results={shelf} />
      </Section>
    </Sections>
  );
}
