import { useTimeout } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { useCall } from '../../core/queries.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { Section } from '../kit/Section.tsx';
import classes from './DailyPicks.module.css';
import { PickCard } from './PickCard.tsx';

const LOADING_CAP = 15 * SECOND;
/** So that a home left open sees the new day's song. */
const REFRESH_EVERY = 10 * MINUTE;

export function DailyPicks(): ReactNode {
  const query = useCall('dailyPick.list', undefined, { refetchInterval: REFRESH_EVERY });
  const [late, setLate] = useState(false);
  useTimeout(() => setLate(true), LOADING_CAP, { autoInvoke: true });

  return (
    <Section emoji="📻" title="Ce que ton parent écoutait à ton âge" tone="lilac">
      {query.data?.length === 0 || (late && query.isPending) ? (
        <Message
          emoji="🎶"
          title="Pas de chanson aujourd’hui"
          message={'Demande à tes parents ce qu’ils écoutaient à ton âge\u00a0!'}
        />
      ) : (
        <QueryState query={query} errorTitle="Impossible de trouver la chanson du jour">
          {(picks) => (
            <div className={classes.cards}>
              {picks.map((pick, index) => (
                <PickCard
                  key={index}
                  pick={pick}
                  named={picks.some((other) => other !== pick && other.parentType === pick.parentType)}
                />
              ))}
            </div>
          )}
        </QueryState>
      )}
    </Section>
  );
}
