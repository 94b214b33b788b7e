import { useTimeout } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { useNight } from '../../core/night.ts';
import { chime } from '../../player/speaker/index.ts';
import { usePlayer } from '../../player/store.ts';
import { useAllowance } from '../kit/allowance.ts';
import { useLook } from '../kit/look.ts';
import { sayTime } from '../kit/voice.ts';
import { callsForWarning } from './outlook.ts';
import classes from './TimeWarning.module.css';

const SHOWN_MS = 15 * SECOND;

function Notice({ emoji, title, message }: Record<'emoji' | 'title' | 'message', string>): ReactNode {
  if (useLook().sober) return <p>{title.replace('\u00a0!', '.')}</p>;
  return (
    <p>
      <span aria-hidden className={classes.picture}>
        {emoji}
      </span>
      <span>
        <strong>{title}</strong> {message}
      </span>
    </p>
  );
}

function Passing({ minutes }: { minutes: number }): ReactNode {
  const [shown, setShown] = useState(true);
  useTimeout(() => setShown(false), SHOWN_MS, { autoInvoke: true });
  useEffect(() => {
    if (useNight.getState().dark) return;
    chime();
    sayTime();
  }, []);
  if (!shown) return null;
  return minutes === 1 ? (
    <Notice emoji="☝️" title={'Plus qu’une minute\u00a0!'} message="C’est bientôt la pause." />
  ) : (
    <Notice
      emoji="⏳"
      title={`Plus que ${minutes} minutes\u00a0!`}
      message="Choisis bien ta dernière écoute."
    />
  );
}

/** Says that the end is near, with a chime and the voice by day, and nothing to dismiss. */
export function TimeWarning(): ReactNode {
  const finishing = usePlayer((player) => player.finishing);
  const minutes = useAllowance(({ stopsInMs }) => Math.ceil(stopsInMs / MINUTE)) ?? Infinity;
  const [seen, setSeen] = useState<{ minutes: number; warnedAt: number | null }>({
    minutes: Infinity,
    warnedAt: null,
  });
  if (minutes !== seen.minutes) {
    const stillTrue = minutes > 0 && minutes < seen.minutes ? seen.warnedAt : null;
    setSeen({ minutes, warnedAt: callsForWarning(seen.minutes, minutes) ? minutes : stillTrue });
  }
  return (
    <div role="status" className={classes.place}>
      {finishing ? (
        <Notice
          emoji="🏁"
          title={'C’est la dernière\u00a0!'}
          message="Écoute-la jusqu’au bout, puis c’est la pause."
        />
      ) : (
        seen.warnedAt !== null && <Passing key={seen.warnedAt} minutes={minutes} />
      )}
    </div>
  );
}
