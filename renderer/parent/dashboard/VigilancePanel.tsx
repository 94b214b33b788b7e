import { Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Rules } from '#shared/rules.ts';
import { vigilanceOf } from '#shared/vigilance.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useChildren } from '../kit/useChildren.ts';

function Level({ name, rules }: { name: string; rules: Rules }): ReactNode {
  const { label, percent } = vigilanceOf(rules);
  return (
    <div role="group" aria-label={name}>
      <Group justify="space-between" mb={4}>
        <Text size="sm" fw={700}>
          {name}
        </Text>
        <Text size="sm" c="dimmed">{`${label} · ${percent}\u00a0%`}</Text>
      </Group>
      <Progress aria-label="Vigilance" value={percent} color="leaf.6" />
    </div>
  );
}

export function VigilancePanel(): ReactNode {
  const { withId } = useChildren();
  return (
    <Panel title="Niveau de vigilance" description="D’après le filtrage et le temps d’écoute.">
      <Loaded query={useCall('rules.get')} errorTitle="Impossible de charger les règles">
        {({ defaults, children }) =>
          children.length === 0 ? (
            <Level name="Toute la famille" rules={defaults} />
          ) : (
            children.map(({ childId, rules }) => (
              <Level key={childId} name={withId(childId)?.name ?? ''} rules={rules} />
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
