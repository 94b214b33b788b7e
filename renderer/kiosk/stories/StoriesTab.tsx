import type { ReactNode } from 'react';
import { More } from '../kit/More.tsx';
import { Message } from '../kit/Message.tsx';
import { ErrorState } from '../kit/QueryState.tsx';
import { Section, Sections } from '../kit/Section.tsx';
import { CollectionTile, Tiles } from '../kit/Tiles.tsx';
import { ContinueListening } from './ContinueListening.tsx';
import { useNewEpisodes } from './useNewEpisodes.ts';
import { useShows } from './useShows.ts';

export function StoriesTab(): ReactNode {
  const shows = useShows();
  const isNew = useNewEpisodes();
  return (
    <Sections title="Histoires">
      <ContinueListening />
      <Section emoji="📚" title="Histoires & Podcasts">
        {shows.status === 'empty' && (
          <Message emoji="🦉" title="Pas encore d'histoires dans ta région. Reviens plus tard ✨" />
        )}
        {shows.status === 'error' && (
          <ErrorState title="Impossible de charger les histoires" retry={shows.retry} />
        )}
        <Tiles>
          {shows.entries.map((show) => (
            <CollectionTile
              key={show.uri}
              collection={show}
              sticker={isNew(show.uri) ? '🎁 Nouveau' : undefined}
            />
          ))}
        </Tiles>
        <More results={shows} />
      </Section>
    </Sections>
  );
}
