import { Badge, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Entry, isItem } from '#shared/music.ts';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { clockLength } from '../../ui/format.ts';
import classes from './EntryRow.module.css';
import { subtitleOf } from './labels.ts';
import { SpotifyLink } from './SpotifyLink.tsx';

export const ROW_HEIGHT = 56;
/** A long list scrolls by itself, and leaves room for the top bar and the mini player. */
export const LIST_HEIGHT = 'max(22rem, 100vh - 15rem)';

interface Props {
  entry: Entry;
  /** Badges under the title. */
  notes?: ReactNode;
  onOpen?: () => void;
  /** Its buttons. */
  children?: ReactNode;
}

export function EntryRow({ entry, notes, onOpen, children }: Props): ReactNode {
  const current = usePlayer(({ item }) => item?.uri === entry.uri);
  const about = (
    <>
      <Cover entry={entry} size={44} />
      <span className={classes.words}>
        <span className={classes.title} title={entry.title}>
          {entry.title}
        </span>
        <span className={classes.subtitle}>{subtitleOf(entry)}</span>
        <span className={classes.notes}>
          {entry.explicit && <Note color="red">Explicite</Note>}
          {entry.parentsOnly && <Note color="gray">Réservé aux parents</Note>}
          {!entry.available && <Note color="gray">{entry.whyUnavailable ?? 'Indisponible'}</Note>}
          {notes}
        </span>
      </span>
    </>
  );
  return (
    <div
      className={classes.row}
      data-current={current || undefined}
      data-unavailable={!entry.available || undefined}
    >
      {onOpen ? (
        <UnstyledButton className={classes.about} onClick={onOpen}>
          <VisuallyHidden>Ouvrir </VisuallyHidden>
          {about}
          <IconChevronRight size="1.1rem" aria-hidden />
        </UnstyledButton>
      ) : (
        <div className={classes.about}>{about}</div>
      )}
      <SpotifyLink entry={entry} />
      {isItem(entry) && <span className={classes.length}>{clockLength(entry.durationMs)}</span>}
      <div className={classes.actions}>{children}</div>
    </div>
  );
}

export function Note({ color, children }: { color: string; children: ReactNode }): ReactNode {
  return (
    <Badge component="span" size="sm" color={color} fz="0.7rem">
      {children}
    </Badge>
  );
}
