import { VisuallyHidden } from '@mantine/core';
import { IconChevronsLeft, IconChevronsRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { Arriving } from '../../player/Arriving.tsx';
import { usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { PATHS } from '../kit/paths.ts';
import classes from './MiniPlayer.module.css';
import { NextButton, PlayPause } from './PlayPause.tsx';

export function MiniPlayer(): ReactNode {
  const item = usePlayer((player) => player.item);
  const [collapsed, setCollapsed] = useState(false);
  if (!item) return null;
  return (
    <section aria-label="Lecteur" className={classes.player}>
      <Link to={PATHS.nowPlaying} draggable={false}>
        <VisuallyHidden>Lecture en cours</VisuallyHidden>
        <Cover entry={item} className={classes.cover} />
        {!collapsed && (
          <span className={classes.words}>
            <strong>{item.title}</strong>
            <small>
              <Arriving>{creditOf(item)}</Arriving>
            </small>
          </span>
        )}
      </Link>
      <PlayPause />
      {!collapsed && <NextButton />}
      <BigButton
        iconOnly
        className={classes.fold}
        icon={collapsed ? <IconChevronsLeft /> : <IconChevronsRight />}
        label={collapsed ? 'Agrandir le lecteur' : 'Réduire le lecteur'}
        onClick={() => setCollapsed(!collapsed)}
      />
    </section>
  );
}
