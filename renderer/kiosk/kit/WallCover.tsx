import { VisuallyHidden } from '@mantine/core';
import { IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Collection, Entry, Item } from '#shared/music.ts';
import { command, togglePlay, usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { useOutlastsTime, useTooLate } from './allowance.ts';
import { PlayCard } from './PlayCard.tsx';
import type { Among } from './usePlay.ts';
import { saysName } from './voice.ts';
import classes from './WallCover.module.css';

interface Marks {
  /** An episode's, drawn large. */
  number?: number;
  /** An emoji in its corner, and what it means. */
  sticker?: [emoji: string, meaning: string];
}

function Face({ entry, icon, number, sticker }: Marks & { entry: Entry; icon: ReactNode }): ReactNode {
  return (
    <>
      <span className={classes.picture}>
        <Cover entry={entry} />
        {number && <b aria-hidden>{number}</b>}
        {sticker && <i aria-hidden>{sticker[0]}</i>}
        {icon}
      </span>
      <strong>{entry.title}</strong>
      {sticker && <VisuallyHidden>{sticker[1]}</VisuallyHidden>}
    </>
  );
}

const TOO_LONG: Marks['sticker'] = ['⏳', 'Plus long que ton temps'];

export function ItemCover({
  item,
  among,
  toHearMs = 0,
  sticker,
  number,
}: Marks & { item: Item; among?: Among; toHearMs?: number }): ReactNode {
  const tooLong = useOutlastsTime(toHearMs);
  return (
    <PlayCard item={item} among={among} className={classes.cover}>
      {(icon, sounding) => (
        <Face entry={item} icon={icon} number={number} sticker={tooLong && !sounding ? TOO_LONG : sticker} />
      )}
    </PlayCard>
  );
}

/** One click plays it, a story from where the child left it. Another pauses. */
export function CollectionCover({
  collection,
  toHearMs = 0,
  sticker,
}: Marks & { collection: Collection; toHearMs?: number }): ReactNode {
  const { uri } = collection;
  const current = usePlayer(({ from, item }) => (from === uri ? item?.uri : undefined));
  const sounding = usePlayer(({ status }) => status !== 'paused') && current !== undefined;
  const tooLate = useTooLate(current);
  const tooLong = useOutlastsTime(toHearMs);
  return (
    <button
      type="button"
      className={classes.cover}
      aria-current={current !== undefined || undefined}
      disabled={!collection.available || (tooLate && !sounding)}
      onClick={() => (current ? togglePlay() : command('player.play', { from: uri }))}
      {...saysName(uri)}
    >
      <VisuallyHidden>{sounding ? 'Mettre en pause' : 'Lire'}</VisuallyHidden>
      <Face
        entry={collection}
        icon={sounding ? <IconPlayerPauseFilled /> : <IconPlayerPlayFilled />}
        sticker={tooLong && !sounding ? TOO_LONG : sticker}
      />
    </button>
  );
}
