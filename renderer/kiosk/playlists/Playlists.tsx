import { IconPlus } from '@tabler/icons-react';
import { lazy, type ReactNode } from 'react';
import { type ChildPlaylist, PLAYLIST_LABELS } from '#shared/playlists.ts';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { ROW_LENGTH } from '../discovery/Shelf.tsx';
import { BigButton } from '../kit/BigButton.tsx';
import { Carousel } from '../kit/Carousel.tsx';
import { useOpenDialog } from '../kit/dialogs.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import { SeeAll } from '../kit/SeeAll.tsx';
import { LinkTile, Tiles } from '../kit/Tiles.tsx';
import { PATHS } from '../kit/paths.ts';

export const PlaylistForm = lazy(async () => ({
  default: (await import('../kit/PlaylistForm.tsx')).PlaylistForm,
}));

const HEADING = { emoji: '🎧', title: 'Mes Playlists', tone: 'rose' } as const;

function tileOf({ id, kind, collection }: ChildPlaylist): ReactNode {
  return (
    <LinkTile
      key={id}
      to={`${PATHS.playlists}/${id}`}
      uri={collection.uri}
      picture={<Cover entry={collection} />}
      title={collection.title}
      detail={counted(collection.total ?? 0, 'titre')}
      sticker={PLAYLIST_LABELS[kind]}
    />
  );
}

/** All of them, or with `asBanner` the first ones in a row. */
export function Playlists({ asBanner = false }: { asBanner?: boolean }): ReactNode {
  const query = useCall('playlists.mine');
  const open = useOpenDialog();
  const create = (
    <BigButton
      icon={<IconPlus />}
      label="Créer"
      name="Créer une playlist"
      tone="leaf"
      onClick={() => open((close) => <PlaylistForm onClose={close} />)}
    />
  );
  if (asBanner && query.data?.length) {
    return (
      <Carousel
        {...HEADING}
        actions={
          <>
            {create}
            <SeeAll to={PATHS.playlists} what={HEADING.title} />
          </>
        }
      >
        {query.data.slice(0, ROW_LENGTH).map(tileOf)}
      </Carousel>
    );
  }
  return (
    <Section {...HEADING} actions={create}>
      <QueryState query={query} errorTitle="Impossible de charger les playlists.">
        {(playlists) =>
          playlists.length === 0 ? (
            <Message emoji="🪄" title={'Aucune playlist pour le moment. Crée ta première playlist\u00a0!'} />
          ) : (
            <Tiles>{playlists.map(tileOf)}</Tiles>
          )
        }
      </QueryState>
    </Section>
  );
}
