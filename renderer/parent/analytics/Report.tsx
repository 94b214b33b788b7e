import { Card, Text } from '@mantine/core';
import {
  IconBook,
  IconCalendar,
  IconClock,
  IconGift,
  IconHeadphones,
  IconHourglass,
  IconMusic,
  IconShield,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Analytics } from '#shared/contract/insights.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { spokenLength } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../kit/Rows.tsx';
import { useChildren } from '../kit/useChildren.ts';
import classes from './analytics.module.css';
import { momentInWords, stepInWords } from './dates.ts';
import { Figures } from './Figures.tsx';
import { MinutesChart } from './MinutesChart.tsx';
import { MostPlayed } from './MostPlayed.tsx';

function Charts({ period: { unit }, time, msByHour }: Analytics): ReactNode {
  const { withId } = useChildren();
  return (
    <div className={classes.panels}>
      {time.map(({ childId, steps }) => (
        <Panel
          key={childId}
          title={`Temps d’écoute · ${withId(childId)?.name ?? ''}`}
          description={`${unit === 'year' ? 'Moyenne par jour d’écoute' : 'Par jour'}, face à la limite.`}
        >
          <MinutesChart bars={steps.map((step) => ({ ...step, label: stepInWords(unit, step.date) }))} />
        </Panel>
      ))}
      <Panel
        title="Heures de la journée"
        description="Temps cumulé, selon l’heure où chaque écoute a commencé."
      >
        <MinutesChart bars={msByHour.map((usedMs, hour) => ({ label: `${hour}\u00a0h`, usedMs }))} />
      </Panel>
    </div>
  );
}

function BlockedAttempts({ count, latest }: Analytics['blocked']): ReactNode {
  const { withId } = useChildren();
  return (
    <Panel
      title="Tentatives bloquées"
      description={
        count > latest.length
          ? `Les ${latest.length} dernières. Le journal les garde toutes.`
          : 'Ce qu’une règle a arrêté au moment de la lecture.'
      }
    >
      {count === 0 ? (
        <Text>Aucune sur cette période.</Text>
      ) : (
        <Rows label="Tentatives">
          {latest.map(({ id, at, summary, childId }) => (
            <Row key={id} title={summary} detail={withId(childId)?.name}>
              {momentInWords(at)}
            </Row>
          ))}
        </Rows>
      )}
    </Panel>
  );
}

export function Report(analytics: Analytics): ReactNode {
  const { usedMs, freeMs, musicMs, storiesMs, plays, listeningDays, blocked } = analytics;
  const heardMs = usedMs + freeMs;
  return (
    <>
      <Figures
        figures={[
          { label: 'Temps d’écoute', value: spokenLength(heardMs), icon: IconClock },
          {
            label: 'Par jour d’écoute',
            value: spokenLength(heardMs / (listeningDays || 1)),
            icon: IconCalendar,
            hint: 'Moyenne pour un enfant',
          },
          { label: 'Écoutes', value: plays, icon: IconHeadphones },
          { label: 'Tentatives bloquées', value: blocked.count, icon: IconShield },
          {
            label: 'Temps compté',
            value: spokenLength(usedMs),
            icon: IconHourglass,
            hint: 'Pris sur les minutes du jour',
          },
          {
            label: 'Temps offert',
            value: spokenLength(freeMs),
            icon: IconGift,
            hint: 'Pendant les moments qui ne comptent pas',
          },
          { label: 'Musique', value: spokenLength(musicMs), icon: IconMusic },
          { label: 'Histoires', value: spokenLength(storiesMs), icon: IconBook },
        ]}
      />
      {plays > 0 || heardMs > 0 ? (
        <Charts {...analytics} />
      ) : (
        <Card>
          <EmptyState
            emoji="📊"
            title="Aucune écoute sur cette période"
            message="Les graphiques se remplissent dès qu’un enfant écoute."
          />
        </Card>
      )}
      {plays > 0 && <MostPlayed {...analytics} />}
      <BlockedAttempts {...blocked} />
    </>
  );
}
