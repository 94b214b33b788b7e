import { List, ScrollArea, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A titled list of what a restore does, or nothing when it is empty. */
export function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Stack gap={4}>
      <Text size="sm" fw={700}>
        {title}
      </Text>
      <ScrollArea.Autosize
        mah="11rem"
        type="auto"
        viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': title }}
      >
        <List size="sm" pr="md" style={{ overflowWrap: 'anywhere' }}>
          {lines.map((line, index) => (
            <List.Item key={index}>{line}</List.Item>
          ))}
        </List>
      </ScrollArea.Autosize>
    </Stack>
  );
}
