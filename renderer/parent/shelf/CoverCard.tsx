import { Badge, Checkbox, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ShelfCard, ShelfKind } from '#shared/shelf.ts';
import { Cover } from '../../ui/Cover.tsx';
import { SpotifyLink } from '../entries/SpotifyLink.tsx';
import { ChildMarks } from './ChildMarks.tsx';
import classes from './Shelf.module.css';

const KINDS: Record<ShelfKind, string> = {
  album: 'Album',
  book: 'Histoire',
  show: 'Émission',
  playlist: 'Playlist',
};

interface Props {
  card: ShelfCard;
  selected: boolean;
  onSelect: () => void;
  onOpen: () => void;
}

export function CoverCard({ card, selected, onSelect, onOpen }: Props): ReactNode {
  const { collection, kind, isNew, toReview, marks } = card;
  const { title, artists, whyUnavailable } = collection;
  return (
    <li aria-label={title} className={classes.card} data-selected={selected || undefined}>
      <UnstyledButton aria-label={`Ouvrir ${title}`} title={title} className={classes.open} onClick={onOpen}>
        <Cover entry={collection} />
        <span className={classes.title}>{title}</span>
      </UnstyledButton>
      <div className={classes.credit}>
        <span>{whyUnavailable ?? [KINDS[kind], artists.join(', ')].filter(Boolean).join(' · ')}</span>
        <SpotifyLink entry={collection} />
      </div>
      <Checkbox
        size="lg"
        aria-label={`Sélectionner ${title}`}
        className={classes.tick}
        checked={selected}
        onChange={onSelect}
      />
      <div className={classes.badges}>
        {isNew && (
          <Badge variant="filled" color="blue.9">
            Nouveau
          </Badge>
        )}
        {toReview > 0 && (
          <Badge variant="filled" color="red.9">
            {toReview} à valider
          </Badge>
        )}
      </div>
      <ChildMarks entry={collection} marks={marks} />
    </li>
  );
}
