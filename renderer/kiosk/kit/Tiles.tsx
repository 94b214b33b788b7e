import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Collection, Item, Uri } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { useLook } from './look.ts';
import { PATHS } from './paths.ts';
import type { Tone } from './tones.ts';
import { PlayCard } from './PlayCard.tsx';
import classes from './Tiles.module.css';
import { TooLong } from './TooLong.tsx';
import type { Among } from './usePlay.ts';
import { saysName } from './voice.ts';

function Caption({ title, details }: { title: string; details: (string | undefined)[] }): ReactNode {
  const { reads } = useLook();
  return (
    <>
      <strong>{title}</strong>
      {reads && details.map((detail, index) => detail && <small key={index}>{detail}</small>)}
    </>
  );
}

interface ItemProps {
  item: Item;
  among?: Among;
  detail?: string;
  sticker?: string;
}

function StoryLength({ item }: { item: Item }): ReactNode {
  const begun = useCall('stories.inProgress').data?.find((story) => story.item.uri === item.uri);
  return <TooLong toHearMs={item.durationMs - (begun?.positionMs ?? 0)} />;
}

/** The whole picture is the play button. */
export function ItemTile({ item, among, detail, sticker }: ItemProps): ReactNode {
  return (
    <li>
      <PlayCard item={item} among={among} className={classes.tile}>
        {(icon, sounding) => (
          <>
            <span className={classes.picture} data-sticker={sticker}>
              <Cover entry={item} />
              {icon}
            </span>
            <Caption title={item.title} details={[creditOf(item), detail]} />
            {item.kind === 'episode' && !sounding && <StoryLength item={item} />}
          </>
        )}
      </PlayCard>
    </li>
  );
}

interface LinkProps {
  to: string;
  /** Of the collection that it opens, whose name it then says. */
  uri?: Uri;
  picture: ReactNode;
  title: string;
  detail?: string;
  sticker?: string;
}

export function LinkTile({ to, uri, picture, title, detail, sticker }: LinkProps): ReactNode {
  return (
    <li>
      <Link to={to} className={classes.tile} draggable={false} {...(uri && saysName(uri))}>
        <span className={classes.picture}>{picture}</span>
        <Caption title={title} details={[detail]} />
        {sticker && <span className={classes.label}>{sticker}</span>}
      </Link>
    </li>
  );
}

export function CollectionTile({
  collection,
  sticker,
}: {
  collection: Collection;
  sticker?: string;
}): ReactNode {
  const isArtist = collection.kind === 'artist';
  return (
    <LinkTile
      to={`${PATHS.collection}/${encodeURIComponent(collection.uri)}`}
      uri={collection.uri}
      picture={<Cover entry={collection} className={isArtist ? classes.portrait : ''} />}
      title={collection.title}
      detail={isArtist ? '' : creditOf(collection)}
      sticker={sticker}
    />
  );
}

/** Stands for a cover where there is none, such as a theme's. */
export function Poster({ emoji, tone }: { emoji: string; tone: Tone }): ReactNode {
  return (
    <span aria-hidden className={classes.poster} data-tone={tone}>
      <span>{emoji}</span>
    </span>
  );
}

export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <ul className={classes.tiles}>{children}</ul>;
}
