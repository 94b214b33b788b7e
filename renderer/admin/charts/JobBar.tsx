import { Button, Card, Group, Progress, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { JobProgress } from '#shared/charts.ts';
import { onEvent } from '../../core/bridge.ts';
import { useAction } from '../../core/queries.ts';
import classes from './charts.module.css';

const STEPS: Record<JobProgress['step'], string> = {
  reading: 'Lecture des fichiers',
  ranking: 'Calcul du catalogue',
  saving: 'Enregistrement',
  enriching: 'Recherche sur Spotify',
};

export function JobBar({ started }: { started: JobProgress }): ReactNode {
  const [{ step, done }, setProgress] = useState(started);
  useEffect(() => onEvent('charts.progress', setProgress), []);
  const cancel = useAction('charts.cancel');
  return (
    <Card className={classes.job} padding="sm" shadow="sm">
      <Group wrap="nowrap">
        <Text fw={700} role="status">
          {STEPS[step]}…
        </Text>
        <Progress
          flex={1}
          size="lg"
          value={step === 'saving' ? 100 : Math.round(done * 100)}
          aria-label={STEPS[step]}
        />
        <Button
          variant="default"
          disabled={step === 'saving'}
          loading={cancel.isSuccess}
          onClick={() => cancel.mutate(undefined)}
        >
          Annuler
        </Button>
      </Group>
    </Card>
  );
}
