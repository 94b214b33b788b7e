import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChildren } from './useChildren.ts';

/** Whom a screen is about. With `everyone`, that label comes first and stands for no child in particular. */
export function ChildChoice({ everyone }: { everyone?: string }): ReactNode {
  const { all, chosen, choose } = useChildren();
  const choices = [...(everyone ? [{ id: null, name: everyone, emoji: '🏠' }] : []), ...all];
  const current = (chosen ?? choices[0])?.id;
  if (all.length === 0) return null;
  return (
    <Group role="group" aria-label="Pour qui" gap="xs">
      {choices.map(({ id, name, emoji }) => (
        <Button
          key={id}
          radius="xl"
          maw="100%"
          variant={id === current ? 'filled' : 'default'}
          aria-pressed={id === current}
          leftSection={<span aria-hidden>{emoji}</span>}
          onClick={() => id !== current && choose(id)}
        >
          {name}
        </Button>
      ))}
    </Group>
  );
}
