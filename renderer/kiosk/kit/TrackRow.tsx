import { Children, type ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { AddToPlaylistButton } from './AddToPlaylistButton.tsx';
import { FavouriteButton } from './FavouriteButton.tsx';
import { useLook } from './look.ts';
import { PlayCard } from './PlayCard.tsx';
import { PlayNextButton } from './PlayNextButton.tsx';
import { TooLong } from './TooLong.tsx';
import classes from './TrackRow.module.css';
import type { Among } from './usePlay.ts';

interface Props {
  item: Item;
  among: Among | 'queue';
  /** Replaces the artists. */
  detail?: string;
  /** How much of it has been heard, from 0 to 1. */
  heard?: number;
  /** A sign on its cover, for a child who cannot read `detail`. */
  sticker?: string;
  /** Leaves out the buttons beside it. */
  alone?: boolean;
  /** Replaces the add-to-playlist button. */
  instead?: ReactNode;
}

export function TrackRow({ item, among, detail, heard = 0, sticker, alone, instead }: Props): ReactNode {
  const { arranges } = useLook();
  return (
    <div className={classes.row}>
      <PlayCard item={item} among={among} className={classes.play}>
        {(icon, sounding) => (
          <>
            <Cover entry={item} className={classes.cover} />
            {sticker && (
              <span aria-hidden className={classes.sticker}>
                {sticker}
              </span>
            )}
            <span className={classes.words}>
              <strong>{item.title}</strong>
              <small>{item.available ? (detail ?? creditOf(item)) : 'Pas disponible pour le moment'}</small>
              {item.kind === 'episode' && !sounding && (
                <TooLong toHearMs={item.durationMs * (heard < 1 ? 1 - heard : 1)} />
              )}
              {heard > 0 && <span className={classes.heard} style={{ backgroundSize: `${100 * heard}%` }} />}
            </span>
            {item.available && (
              <span aria-hidden className={classes.pill}>
                {icon}
                <span>{sounding ? 'Pause' : 'Lire'}</span>
              </span>
            )}
          </>
        )}
      </PlayCard>
      {!alone && (
        <>
          {arranges && item.kind === 'track' && <PlayNextButton item={item} />}
          <FavouriteButton entry={item} />
          {instead || <AddToPlaylistButton item={item} />}
        </>
      )}
    </div>
  );
}

/** A short list, in as many columns as fit. */
export function TrackRows({
  label,
  narrow,
  children,
}: {
  label: string;
  narrow?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <ul aria-label={label} className={classes.rows} data-narrow={narrow}>
      {Children.map(children, (row) => (
        <li>{row}</li>
      ))}
    </ul>
  );
}
