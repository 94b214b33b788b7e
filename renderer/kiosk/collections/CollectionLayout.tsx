import { IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { command } from '../../player/store.ts';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { useTooLate } from '../kit/allowance.ts';
import { BackButton } from '../kit/BackButton.tsx';
import { BigButton } from '../kit/BigButton.tsx';
import { type Tone, toneOf } from '../kit/tones.ts';
import { Message } from '../kit/Message.tsx';
import { Sections } from '../kit/Section.tsx';
import { useLook } from '../kit/look.ts';
import { TrackRow } from '../kit/TrackRow.tsx';
import type { Among } from '../kit/usePlay.ts';
import { Wall } from '../kit/Wall.tsx';
import { ItemCover } from '../kit/WallCover.tsx';
import classes from './CollectionLayout.module.css';

interface Props {
  title: string;
  detail: string;
  picture: ReactNode;
  tone?: Tone;
  items: Item[];
  among: Among;
  /** Beside the play button. */
  actions?: ReactNode;
  /** Above the list. */
  notice?: ReactNode;
  /** Instead of the list, when there are no items. */
  empty?: ReactNode;
  /** The rank of the item that the child has come to. */
  reached?: number;
  row?: (item: Item, index: number) => ReactNode;
}

const NOTHING = <Message emoji="🍃" title="Il n’y a rien à écouter ici pour le moment." />;

/** The page of anything that holds items: its picture and one big button, beside the list. */
export function CollectionLayout({
  title,
  detail,
  picture,
  tone,
  items,
  among,
  actions,
  notice,
  empty = NOTHING,
  reached,
  row,
}: Props): ReactNode {
  const tooLate = useTooLate();
  const { reads, rowHeight } = useLook();
  return (
    <div className={classes.page}>
      <header className={classes.collection} data-tone={tone ?? toneOf(title)}>
        <div className={classes.back}>
          <BackButton />
        </div>
        <div className={classes.picture}>{picture}</div>
        <h1>{title}</h1>
        {reads && <p>{detail}</p>}
        <div className={classes.buttons}>
          {items.some(({ available }) => available) && (
            <BigButton
              large
              iconOnly={Boolean(actions) || !reads}
              tone="leaf"
              icon={<IconPlayerPlayFilled />}
              label="Lire"
              name={`Lire tout\u00a0: ${title}`}
              disabled={tooLate}
              onClick={() => command('player.play', among)}
            />
          )}
          {actions}
        </div>
      </header>
      <div className={classes.contents}>
        {notice}
        {items.length === 0 ? (
          <div className={classes.instead}>{empty}</div>
        ) : !reads ? (
          <Wall label={title} covers={items} across={3} startAt={reached}>
            {row ?? ((item) => <ItemCover item={item} among={among} />)}
          </Wall>
        ) : (
          <VirtualList label={title} rows={items} rowHeight={rowHeight} maxHeight="100%">
            {row ?? ((item) => <TrackRow item={item} among={among} />)}
          </VirtualList>
        )}
      </div>
    </div>
  );
}

/** Around a page that is loading or has failed, so that there is always a way back. */
export function withWayBack(state: ReactNode): ReactNode {
  return (
    <Sections>
      <div>
        <BackButton />
      </div>
      {state}
    </Sections>
  );
}
