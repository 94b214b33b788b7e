import type { ReactNode } from 'react';
import { useStrict } from '../kit/allowance.ts';
import { Message } from '../kit/Message.tsx';
import { More } from '../kit/More.tsx';
import { ErrorState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { CollectionTile, Tiles } from '../kit/Tiles.tsx';
import { useNewEpisodes } from './useNewEpisodes.ts';
import { useShows } from './useShows.ts';

function NoShows(): ReactNode {
  return useStrict() ? (
    <Message
      emoji="🦉"
      title="Pas encore d’histoires pour toi"
      message="Demande à un parent de t’en choisir."
    />
  ) : (
    <Message emoji="🦉" title="Pas encore d'histoires dans ta région. Reviens plus tard ✨" />
  );
}

export function Shows(): ReactNode {
  const shows = useShows();
  const isNew = useNewEpisodes();
  return (
    <Section emoji="📚" title="Histoires & Podcasts">
      {shows.status === 'empty' && <NoShows />}
      {shows.status === 'error' && (
        <ErrorState title="Impossible de charger les histoires" retry={shows.retry} />
      )}
      <Tiles>
        {shows.entries.map((show) => (
          <CollectionTile
            key={show.uri}
            collection={show}
            sticker={isNew(show.uri) ? '✨ Nouveau' : undefined}
          />
        ))}
      </Tiles>
      <More results={shows} />
    </Section>
  );
}
