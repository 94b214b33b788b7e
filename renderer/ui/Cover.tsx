import { type ReactNode, useState } from 'react';
import { type Entry, isItem, MOSAIC_SIZE } from '#shared/music.ts';
import { stableHash } from '#shared/text.ts';
import classes from './Cover.module.css';
import { pictureFor } from './pictureFor.ts';

const COLOURS = ['sun', 'coral', 'sky', 'lilac', 'mint', 'rose'];

interface Props {
  entry: Entry;
  /** In pixels; without it, the cover fills its container's width. */
  size?: number;
  className?: string;
}

function picturesOf(entry: Entry): string[] {
  if (entry.cover) return [entry.cover];
  if (isItem(entry)) return [];
  return entry.mosaic.length >= MOSAIC_SIZE ? entry.mosaic : entry.emoji ? [] : entry.mosaic.slice(0, 1);
}

/** An entry's picture, its mosaic, or a colour and an emoji of its own. Decorative: the title goes beside it. */
export function Cover({ entry, size, className = '' }: Props): ReactNode {
  const [broken, setBroken] = useState<string | null>(null);
  const pictures = picturesOf(entry);
  const hash = stableHash(entry.uri);
  return (
    <span
      aria-hidden
      className={`${classes.cover} ${className}`}
      data-unavailable={!entry.available || undefined}
      style={{ width: size && `${size / 16}rem`, background: `var(--${COLOURS[hash % COLOURS.length]})` }}
    >
      {pictures.length === 0 || (broken !== null && pictures.includes(broken)) ? (
        <span className={classes.emoji}>{entry.emoji ?? pictureFor(entry)}</span>
      ) : (
        pictures.map((picture) => (
          <img
            key={picture}
            src={picture}
            alt=""
            loading="lazy"
            draggable={false}
            onError={() => setBroken(picture)}
          />
        ))
      )}
    </span>
  );
}
