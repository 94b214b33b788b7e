import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { scheduleOf } from '#shared/moments.ts';
import { READY_MADE, readyMadeFor } from '#shared/readyMade.ts';
import type { Rules } from '#shared/rules.ts';
import { Panel } from '../../../ui/Panel.tsx';

interface Props {
  /** The week that suits it stands out. */
  age: number | null;
  onChoose: (rules: Partial<Rules>) => void;
}

/** It leaves the level and the ceiling alone, so that trying a week loosens neither. */
export function ReadyMadePanel({ age, onChoose }: Props): ReactNode {
  return (
    <Panel
      title="Semaines toutes prêtes"
      description="Les moments et les minutes des jours d’école, du mercredi et du week-end, à ajuster avant d’enregistrer."
    >
      <Group gap="xs">
        {READY_MADE.map((readyMade) => {
          const { label, week, dailyMinutes } = readyMade;
          const suits = age !== null && readyMadeFor(age) === readyMade;
          return (
            <Button
              key={label}
              variant={suits ? 'light' : 'default'}
              onClick={() => onChoose({ ...scheduleOf(week), dailyMinutes })}
            >
              {label}
              {suits && ' (son âge)'}
            </Button>
          );
        })}
      </Group>
    </Panel>
  );
}
