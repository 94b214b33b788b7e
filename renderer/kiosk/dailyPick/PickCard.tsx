import {
  IconMusic,
  IconPlayerPauseFilled,
  IconPlayerPlayFilled,
  IconPlayerStopFilled,
} from '@tabler/icons-react';
import { type ReactNode, useId } from 'react';
import type { DailyPick } from '#shared/contract/charts.ts';
import type { Item } from '#shared/music.ts';
import { command, usePlayer } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { AddToPlaylistButton } from '../kit/AddToPlaylistButton.tsx';
import { BigButton } from '../kit/BigButton.tsx';
import { FavouriteButton } from '../kit/FavouriteButton.tsx';
import { usePlay } from '../kit/usePlay.ts';
import classes from './DailyPicks.module.css';

const WHOSE = { papa: 'ton papa', maman: 'ta maman' } as const;

function Buttons({ item }: { item: Item }): ReactNode {
  const { uri, title } = item;
  const sampling = usePlayer(
    (player) =>
      player.excerpt && player.item?.uri === uri && player.status !== 'paused' && player.status !== 'idle',
  );
  const whole = usePlay(item);
  return (
    <div className={classes.buttons}>
      <BigButton
        tone="leaf"
        icon={sampling ? <IconPlayerStopFilled /> : <IconPlayerPlayFilled />}
        label={sampling ? 'Arrêter' : 'Extrait'}
        name={sampling ? `Arrêter l’extrait de ${title}` : `Lire un extrait de ${title}`}
        disabled={whole.disabled && !sampling}
        onClick={() => (sampling ? command('player.stop') : command('player.play', { uri, excerpt: true }))}
      />
      <BigButton
        tone="sun"
        icon={whole.state === 'sounding' ? <IconPlayerPauseFilled /> : <IconMusic />}
        label="En entier"
        name={`${whole.name} en entier`}
        disabled={whole.disabled}
        onClick={whole.press}
      />
      <FavouriteButton entry={item} />
      <AddToPlaylistButton item={item} />
    </div>
  );
}

/** `named`: the child has two papas or two mamans. */
export function PickCard({ pick, named }: { pick: DailyPick; named: boolean }): ReactNode {
  const { parentType, parentName, year, targetYear, item } = pick;
  const titleId = useId();
  const parent = `${WHOSE[parentType]}${named ? ` ${parentName}` : ''}`;
  const atYourAge = Math.abs(year - targetYear) <= 1;
  return (
    <article className={classes.card} aria-labelledby={titleId}>
      <div className={classes.collection}>
        {item?.available ? (
          <Cover entry={item} />
        ) : (
          <span aria-hidden className={classes.picture}>
            {item ? item.emoji : '🎁'}
          </span>
        )}
        <span className={classes.year}>{year}</span>
      </div>
      <div className={classes.words}>
        <h3 id={titleId}>
          {atYourAge ? `Ce que ${parent} écoutait à ton âge` : `Une chanson à écouter avec ${parent}`}
        </h3>
        <strong>{item ? item.title : 'Une chanson surprise t’attend'}</strong>
        <p>{item ? creditOf(item) : `Demande à ${parent} de te la faire découvrir\u00a0!`}</p>
      </div>
      {item?.available && <Buttons item={item} />}
      {item && !item.available && (
        <p className={classes.missing}>
          <span aria-hidden>🎤</span> Extrait indisponible&nbsp;: nous n’avons pas cette chanson. Demande à{' '}
          {parent} de te la chanter&nbsp;!
        </p>
      )}
    </article>
  );
}
