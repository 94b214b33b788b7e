import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Arriving } from '../../player/Arriving.tsx';
import { ProgressBar } from '../../player/ProgressBar.tsx';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { useLook } from '../kit/look.ts';
import { PATHS } from '../kit/paths.ts';
import { TimeLeft } from '../limits/TimeLeft.tsx';
import classes from './FixedBar.module.css';
import { NextButton, PlayPause } from './PlayPause.tsx';
import { Transport } from './Transport.tsx';
import { Volume } from './Volume.tsx';

/** The player across the foot of the screen, in the Petit and Grand looks. Its buttons never move. */
export function FixedBar(): ReactNode {
  const item = usePlayer((player) => player.item);
  const { reads } = useLook();
  return (
    <section aria-label="Lecteur" className={classes.bar}>
      <div className={classes.now}>
        {item && (
          <Link to={PATHS.nowPlaying} draggable={false}>
            <VisuallyHidden>Lecture en cours</VisuallyHidden>
            <Cover entry={item} className={classes.cover} />
            <span className={classes.words}>
              <strong>{item.title}</strong>
              <small>
                <Arriving>{creditOf(item)}</Arriving>
              </small>
            </span>
          </Link>
        )}
      </div>
      {reads && item ? (
        <>
          <Transport item={item} />
          <div className={classes.progress}>
            <ProgressBar />
          </div>
        </>
      ) : (
        <>
          <PlayPause />
          <NextButton />
        </>
      )}
      <Volume />
      {!reads && <TimeLeft />}
    </section>
  );
}
