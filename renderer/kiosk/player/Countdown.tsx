import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { counted } from '#shared/text.ts';
import { call } from '../../core/bridge.ts';
import { usePlayer, useProgress } from '../../player/store.ts';
import { useAllowance } from '../kit/allowance.ts';
import { minutesLeftFor } from '../limits/outlook.ts';

const ASKED_EVERY_MS = 5 * SECOND;

function useTimerMinutes(): number | undefined {
  const timer = usePlayer(({ sleepTimer }) => sleepTimer);
  const asked = useQuery({
    queryKey: ['player.state'],
    queryFn: () => call('player.state'),
    enabled: timer?.until === 'time',
    gcTime: 0,
    refetchInterval: ASKED_EVERY_MS,
  }).data?.sleepTimer;
  if (timer?.until !== 'time') return undefined;
  return Math.ceil(Math.min(timer.leftMs, asked?.until === 'time' ? asked.leftMs : Infinity) / MINUTE);
}

/** When the sound stops: the first of the timer, the limits, the next moment and the last item's end. */
export function Countdown({ awake }: { awake: boolean }): ReactNode {
  const { item, status, sleepTimer, finishing, hasNext } = usePlayer();
  const allowed = useAllowance((allowance) => minutesLeftFor(item?.kind ?? 'track', allowance)) ?? 0;
  const minutes = Math.min(useTimerMinutes() ?? Infinity, allowed);
  const endsInTime = useProgress(
    ({ positionMs }) => (item?.durationMs || Infinity) - positionMs <= minutes * MINUTE,
  );
  if (status === 'paused' && awake) return <p>En pause.</p>;
  if (status === 'paused' || status === 'idle') return <p>La musique s’est endormie.</p>;
  if (finishing || (endsInTime && (!hasNext || sleepTimer?.until === 'endOfItem')))
    return <p>La musique s’arrête à la fin de ce titre.</p>;
  const inMinutes = `dans ${counted(minutes, 'minute')} au plus tard`;
  return (
    <p>
      La musique s’arrête{' '}
      {sleepTimer?.until === 'endOfStory' ? `à la fin de l’histoire, et ${inMinutes}` : inMinutes}.
    </p>
  );
}
