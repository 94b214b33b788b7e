import type { ReactNode } from 'react';
import type { Theme } from '#shared/contract/discovery.ts';
import { useCall } from '../../core/queries.ts';
import { useChild } from '../../core/session.ts';
import { Carousel } from '../kit/Carousel.tsx';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { LinkTile, Poster, Tiles } from '../kit/Tiles.tsx';
import { PATHS } from '../kit/paths.ts';

const NO_THEMES = <Message emoji="🗺️" title="Pas encore de playlists pour ta région" />;

function tileOf({ id, emoji, colour, title, description }: Theme): ReactNode {
  return (
    <LinkTile
      key={id}
      to={`${PATHS.theme}/${id}`}
      picture={<Poster emoji={emoji} tone={colour} />}
      title={title}
      detail={description}
    />
  );
}

/** For the home screen, where it stays away rather than stand empty. */
export function ThemeCarousel(): ReactNode {
  const themes = useCall('discovery.themes').data ?? [];
  return (
    themes.length > 0 && (
      <Carousel emoji="🎈" title="Découverte">
        {themes.map(tileOf)}
      </Carousel>
    )
  );
}

export function Suggestions({ most }: { most?: number }): ReactNode {
  const age = useChild()?.age;
  const { sober } = useLook();
  return (
    <Section
      emoji="✨"
      title={age && age > 1 && !sober ? `Des idées pour tes ${age}\u00a0ans` : 'Des idées pour toi'}
    >
      <QueryState query={useCall('discovery.themes')} errorTitle="Impossible de charger les playlists.">
        {(themes) => (themes.length === 0 ? NO_THEMES : <Tiles>{themes.slice(0, most).map(tileOf)}</Tiles>)}
      </QueryState>
    </Section>
  );
}
