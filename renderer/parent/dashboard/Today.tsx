import { Badge, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ChildProfile } from '#shared/accounts.ts';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { type Allowance, DAILY_MINUTES } from '#shared/rules.ts';
import { ofName } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { DayStrip } from '../../features/day/DayStrip.tsx';
import { dayInWords } from '../../features/day/words.ts';
import { showWithdrawal, spokenEnd } from '../../ui/extraTime.ts';
import { Face } from '../../ui/Face.tsx';
import { spokenLength, spokenTime } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { NoChildYet } from '../kit/NoChildYet.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { ChildRequests } from './ChildRequests.tsx';
import classes from './Dashboard.module.css';
import { NewToday } from './NewToday.tsx';
import { PauseAll } from './PauseAll.tsx';

/** Hours open and close with nothing being written. */
const REFRESH_MS = 30 * SECOND;
const EXTRA_MINUTES = DAILY_MINUTES.step;

const CLOSED: Record<NonNullable<Allowance['closed']>, string> = {
  hours: 'Hors horaires',
  budget: 'Temps épuisé',
  paused: 'En pause',
  sleep: 'Au lit',
  unavailable: 'Règles illisibles',
};

function tonightInWords({ lastClosing }: Allowance): string {
  if (lastClosing === null) return 'L’écoute est finie pour aujourd’hui.';
  if (lastClosing === '24:00') return 'Pas d’heure de fin ce soir.';
  return `Aujourd’hui, l’écoute finit à ${spokenTime(lastClosing)} au plus tard.`;
}

function ChildToday({ child, allowance }: { child: ChildProfile; allowance: Allowance }): ReactNode {
  const { id: childId, name } = child;
  const { closed, usedMs, freeMs, budgetMs, leftMs, paused, extraMinutes, sleepAt, moments, now } = allowance;
  const pause = useAction('rules.pauseToday', { errorTitle: 'Impossible de modifier la pause' });
  const grant = useAction('rules.grantTime', {
    errorTitle: 'Impossible d’ajouter du temps',
    onSuccess: (after) => toast.success(`${EXTRA_MINUTES}\u00a0min de plus pour ${name}`, spokenEnd(after)),
  });
  const withdraw = useAction('rules.withdrawTime', { onSuccess: showWithdrawal });
  const timer = useAction('rules.setSleepTimer');
  return (
    <Stack role="group" aria-label={name} gap="xs" className={classes.child}>
      <Group gap="sm" wrap="nowrap">
        <Face emoji={child.emoji} />
        <div className={classes.words}>
          <Text fw={800} lh={1.2}>
            {name}
          </Text>
          <Text size="sm" c="dimmed">
            {spokenLength(usedMs)} sur {spokenLength(budgetMs)}
            {freeMs >= MINUTE && `, et ${spokenLength(freeMs)} de temps offert`}
          </Text>
        </div>
        <Badge size="lg" flex="none" color={closed ? 'orange' : 'leaf'}>
          {closed ? CLOSED[closed] : `Reste ${spokenLength(leftMs)}`}
        </Badge>
      </Group>
      <Progress
        aria-label="Temps utilisé"
        color={closed ? 'orange.5' : 'leaf.6'}
        value={Math.min(100, Math.round((100 * usedMs) / (budgetMs || 1)))}
      />
      {closed !== 'unavailable' && (
        <Stack gap={4} fz="xs">
          <Text size="sm">{tonightInWords(allowance)}</Text>
          <DayStrip label={`La journée ${ofName(name)}`} moments={moments} now={now} />
          <Text size="xs" c="dimmed">
            {dayInWords(name, moments, budgetMs / MINUTE)}
          </Text>
        </Stack>
      )}
      {(extraMinutes > 0 || sleepAt) && (
        <Group gap={4}>
          <Text size="sm" w="100%">
            {spokenEnd(allowance)}
          </Text>
          {extraMinutes > 0 && (
            <Button size="compact-xs" variant="subtle" onClick={() => withdraw.mutate({ childId })}>
              Retirer les {extraMinutes}&nbsp;min accordées
            </Button>
          )}
          {sleepAt && (
            <Button
              size="compact-xs"
              variant="subtle"
              onClick={() => timer.mutate({ childId, minutes: null })}
            >
              Lever le minuteur
            </Button>
          )}
        </Group>
      )}
      <Group gap="xs" mt={4}>
        <Button size="xs" variant="light" onClick={() => grant.mutate({ childId, minutes: EXTRA_MINUTES })}>
          +{EXTRA_MINUTES} min
        </Button>
        <Button
          size="xs"
          variant="default"
          leftSection={paused ? <IconPlayerPlay size="0.9rem" /> : <IconPlayerPause size="0.9rem" />}
          onClick={() => pause.mutate({ childId, paused: !paused })}
        >
          {paused ? 'Reprendre l’écoute' : "Pause aujourd'hui"}
        </Button>
        <Button
          component={Link}
          to={`/settings?section=rules&child=${childId}`}
          size="xs"
          variant="subtle"
          ml="auto"
        >
          Règles
        </Button>
      </Group>
      <ChildRequests child={child} />
      <NewToday child={child} />
    </Stack>
  );
}

export function Today(): ReactNode {
  const { withId } = useChildren();
  const rules = useCall('rules.get', undefined, { refetchInterval: REFRESH_MS, staleTime: 0 });
  const [first] = rules.data?.children ?? [];
  return (
    <Panel title="Aujourd’hui" actions={first && <PauseAll until={first.allowance.pausedUntil} />}>
      <Loaded query={rules} errorTitle="Impossible de charger les profils enfants.">
        {({ children }) =>
          children.length === 0 ? (
            <NoChildYet />
          ) : (
            <div className={classes.children}>
              {children.map(({ childId, allowance }) => {
                const child = withId(childId);
                return child && <ChildToday key={childId} child={child} allowance={allowance} />;
              })}
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
