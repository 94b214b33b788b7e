import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { type Collection, type Entry, isItem } from '#shared/music.ts';
import { bookOf } from '#shared/player.ts';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { useOutlastsTime } from '../kit/allowance.ts';
import { FavouriteButton } from '../kit/FavouriteButton.tsx';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { CollectionTile, Tiles } from '../kit/Tiles.tsx';
import { EpisodeRow } from '../stories/EpisodeRow.tsx';
import { CollectionLayout, withWayBack } from './CollectionLayout.tsx';

function Contents({ collection, entries }: { collection: Collection; entries: Entry[] }): ReactNode {
  const { uri, title, kind } = collection;
  const items = entries.filter(isItem);
  const albums = entries.flatMap((entry) => (isItem(entry) ? [] : [entry]));
  const isStory = items[0]?.kind === 'episode';
  const places = useCall('stories.places', { uri }, { enabled: isStory, retry: false }).data;
  const resumed = items.findIndex((item) => !places?.[item.uri]?.finished);
  const chapters = items.slice(Math.max(0, resumed)).filter((item) => bookOf(item) === uri);
  const toHearMs = chapters.reduce(
    (ms, item) => ms + item.durationMs - (places?.[item.uri]?.positionMs ?? 0),
    0,
  );
  const tooLong = useOutlastsTime(toHearMs);
  const { reads } = useLook();
  const count = counted(entries.length, isStory ? 'épisode' : albums.length > 0 ? 'album' : 'titre');
  return (
    <CollectionLayout
      title={title}
      detail={[kind !== 'artist' && creditOf(collection), count].filter(Boolean).join(' · ')}
      picture={<Cover entry={collection} />}
      items={items}
      among={{ from: uri }}
      reached={isStory ? Math.max(0, resumed) : 0}
      actions={reads && (kind === 'album' || kind === 'show') && <FavouriteButton entry={collection} />}
      notice={
        tooLong && (
          <Message
            emoji="⏳"
            tone="sun"
            title="Cette histoire est plus longue que ton temps"
            message="Tu la reprendras là où elle s’arrête."
          />
        )
      }
      row={
        isStory
          ? (item, index) => (
              <EpisodeRow item={item} from={uri} number={index + 1} place={places?.[item.uri]} />
            )
          : undefined
      }
      empty={
        albums.length > 0 ? (
          <Tiles>
            {albums.map((album) => (
              <CollectionTile key={album.uri} collection={album} />
            ))}
          </Tiles>
        ) : undefined
      }
    />
  );
}

/** An album, an artist, a show or a folder. */
export function CollectionPage(): ReactNode {
  const { uri = '' } = useParams();
  const query = useCall('music.open', { uri }, { retry: false });
  return (
    <QueryState query={query} errorTitle="Impossible de charger les titres" frame={withWayBack}>
      {(opened) => <Contents {...opened} />}
    </QueryState>
  );
}
