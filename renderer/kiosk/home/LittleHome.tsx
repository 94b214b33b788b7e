import { VisuallyHidden } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Entry, isItem } from '#shared/music.ts';
import { call } from '../../core/bridge.ts';
import { useCall } from '../../core/queries.ts';
import { useChild } from '../../core/session.ts';
import { useAllowance } from '../kit/allowance.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { Wall } from '../kit/Wall.tsx';
import { CollectionCover, ItemCover } from '../kit/WallCover.tsx';
import { Today } from '../limits/Today.tsx';
import { Answers } from '../requests/Answers.tsx';
import { AskButton } from '../requests/AskButton.tsx';
import { useNewEpisodes } from '../stories/useNewEpisodes.ts';
import classes from './LittleHome.module.css';

const NOTHING = (
  <Message emoji="🧺" title="Il n’y a rien à écouter ici pour le moment.">
    <AskButton />
  </Message>
);

function Covers({ covers }: { covers: Entry[] }): ReactNode {
  const begun = useCall('stories.inProgress').data ?? [];
  const isNew = useNewEpisodes();
  const songs = amongItems(covers.filter(isItem).filter(({ kind }) => kind === 'track'));
  return (
    <Wall label="Ma musique et mes histoires" covers={covers} across={5}>
      {(entry) => {
        const story = begun.find(({ item, from }) => entry.uri === from || entry.uri === item.uri);
        const toHearMs = story
          ? story.item.durationMs - story.positionMs
          : entry.kind === 'episode'
            ? entry.durationMs
            : 0;
        const sticker: [string, string] | undefined = story
          ? ['🔖', 'Commencé']
          : isNew(entry.uri)
            ? ['🎁', 'Nouveau']
            : undefined;
        return isItem(entry) ? (
          <ItemCover
            item={entry}
            among={entry.kind === 'track' ? songs : {}}
            toHearMs={toHearMs}
            sticker={sticker}
          />
        ) : (
          <CollectionCover collection={entry} toHearMs={toHearMs} sticker={sticker} />
        );
      }}
    </Wall>
  );
}

export function LittleHome(): ReactNode {
  const only = useAllowance((allowance) => allowance.only);
  // Under the shelves' name, since it is out of date whenever they are.
  const wall = useQuery({ queryKey: ['music.shelf', 'wall', only], queryFn: () => call('discovery.wall') });
  return (
    <div className={classes.home}>
      <VisuallyHidden component="h1">Bonjour {useChild()?.name}&nbsp;!</VisuallyHidden>
      <Today />
      <Answers />
      <QueryState query={wall} errorTitle="Impossible de charger ta musique">
        {(covers) => (covers.length > 0 ? <Covers covers={covers} /> : NOTHING)}
      </QueryState>
    </div>
  );
}
