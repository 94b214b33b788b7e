import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../core/bridge.ts';
import { Arriving } from '../../player/Arriving.tsx';
import { ProgressBar } from '../../player/ProgressBar.tsx';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { AddToPlaylistButton } from '../kit/AddToPlaylistButton.tsx';
import { BackButton } from '../kit/BackButton.tsx';
import { FavouriteButton } from '../kit/FavouriteButton.tsx';
import { toneOf } from '../kit/tones.ts';
import { Message } from '../kit/Message.tsx';
import { Sections } from '../kit/Section.tsx';
import { useLook } from '../kit/look.ts';
import { TrackRow } from '../kit/TrackRow.tsx';
import classes from './NowPlaying.module.css';
import { SleepButton } from './SleepButton.tsx';
import { Transport } from './Transport.tsx';
import { Volume } from './Volume.tsx';

function Queue({ current }: { current: string }): ReactNode {
  const { rowHeight } = useLook();
  const shuffle = usePlayer((player) => player.shuffle);
  const { data: queue = [] } = useQuery({
    queryKey: ['player.queue', current, shuffle],
    queryFn: () => call('player.queue'),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const coming = queue.slice(queue.findIndex(({ uri }) => uri === current) + 1);
  if (coming.length === 0) return <Message emoji="🏁" title="Rien après ce titre" />;
  return (
    <VirtualList key={current} label="À suivre" rows={coming} rowHeight={rowHeight} maxHeight="100%">
      {(item) => <TrackRow alone item={item} among="queue" />}
    </VirtualList>
  );
}

export function NowPlaying(): ReactNode {
  const item = usePlayer((player) => player.item);
  if (!item) {
    return (
      <Sections title="Lecture en cours">
        <Message emoji="🎈" title={'C’est fini\u00a0!'} message="Choisis une autre musique.">
          <BackButton />
        </Message>
      </Sections>
    );
  }
  return (
    <div className={classes.screen}>
      <section aria-label="Lecture en cours" className={classes.stage} data-tone={toneOf(item.uri)}>
        <div className={classes.now}>
          <Cover entry={item} className={classes.cover} />
          <div className={classes.words}>
            <h1>Lecture en cours</h1>
            <strong>{item.title}</strong>
            <p>
              <Arriving>{[...new Set([creditOf(item), item.album])].filter(Boolean).join(' · ')}</Arriving>
            </p>
            <div className={classes.buttons}>
              <FavouriteButton entry={item} />
              <AddToPlaylistButton item={item} />
            </div>
          </div>
        </div>
        <ProgressBar large />
        <div className={classes.transport}>
          <Transport item={item} />
        </div>
        <div className={classes.comfort}>
          <Volume />
          <SleepButton />
        </div>
      </section>
      <div className={classes.queue}>
        <header>
          <h2>
            <span aria-hidden>🎶 </span>À suivre
          </h2>
          <BackButton closes />
        </header>
        <Queue current={item.uri} />
      </div>
    </div>
  );
}
