import { useTimeout } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { usePlayer } from '../../player/store.ts';
import { Message } from '../kit/Message.tsx';
import { useAllowance } from '../kit/allowance.ts';
import classes from './TimeWarning.module.css';

const SHOWN_MS = 15 * SECOND;

const WARNINGS = [
  { minutes: 1, emoji: '☝️', title: 'Plus qu’une minute', message: 'C’est bientôt la pause.' },
  {
    minutes: 5,
    emoji: '🖐️',
    title: 'Plus que 5 minutes',
    message: 'Choisis bien ta dernière musique\u00a0!',
  },
];
const FINISHING = {
  emoji: '🌙',
  title: 'C’est la dernière',
  message: 'Écoute-la jusqu’au bout, puis c’est la pause.',
};

function Passing({ emoji, title, message }: typeof FINISHING): ReactNode {
  const [shown, setShown] = useState(true);
  useTimeout(() => setShown(false), SHOWN_MS, { autoInvoke: true });
  return shown && <Message tone="sun" emoji={emoji} title={title} message={message} />;
}

/** Says that the end is near, with no sound and nothing to dismiss. */
export function TimeWarning(): ReactNode {
  const finishing = usePlayer((player) => player.finishing);
  const warning = useAllowance(({ closed, leftMs }) =>
    closed ? null : WARNINGS.find(({ minutes }) => leftMs <= minutes * MINUTE),
  );
  const shown = finishing ? FINISHING : warning;
  return (
    <div role="status" className={classes.place}>
      {shown && <Passing key={shown.title} {...shown} />}
    </div>
  );
}
