import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { counted } from '#shared/text.ts';
import { useChild } from '../../core/session.ts';
import { spokenLength } from '../../ui/format.ts';
import { useAllowance, useMinutesLeft, useOffer } from '../kit/allowance.ts';
import { useLook } from '../kit/look.ts';
import { Today } from '../limits/Today.tsx';
import { AskButton } from '../requests/AskButton.tsx';
import classes from './Greeting.module.css';

const OFFERS = {
  all: '',
  music: 'C’est l’heure de la musique. ',
  stories: 'C’est l’heure des histoires. ',
  playlist: 'C’est l’heure de ta playlist. ',
};

function Left(): ReactNode {
  const minutes = useMinutesLeft();
  const offer = useOffer();
  const itemsLeft = useAllowance(({ bedtime }) => bedtime?.itemsLeft);
  if (minutes === 0 || itemsLeft === 0) return <p>C’est ta dernière écoute.</p>;
  return (
    <p>
      {OFFERS[offer]}Il te reste <strong>{spokenLength(minutes * MINUTE)}</strong>
      {itemsLeft && `, pour ${counted(itemsLeft, offer === 'stories' ? 'histoire' : 'titre')}`}.
    </p>
  );
}

export function Greeting(): ReactNode {
  const child = useChild();
  const { sober } = useLook();
  return (
    <div className={classes.greeting}>
      <span aria-hidden className={classes.mascot}>
        {child?.emoji}
      </span>
      <div className={classes.words}>
        <h1>{sober ? `Salut ${child?.name}` : `Bonjour ${child?.name}\u00a0!`}</h1>
        <Left />
      </div>
      <AskButton />
      <Today />
    </div>
  );
}
