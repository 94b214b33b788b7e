import { Button, Menu } from '@mantine/core';
import { IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { useAction } from '../../core/queries.ts';
import { spokenLength, spokenTime } from '../../ui/format.ts';

const LENGTHS = [15, 30, 60, 120, 240];

/** `until` is the end of the pause under way. */
export function PauseAll({ until }: { until: string | null }): ReactNode {
  const pause = useAction('rules.pauseAll', { errorTitle: 'Impossible de modifier la pause' });
  if (until) {
    return (
      <Button
        size="xs"
        variant="light"
        leftSection={<IconPlayerPlay size="0.9rem" />}
        onClick={() => pause.mutate({ minutes: null })}
      >
        Lever la pause pour tous (jusqu’à {spokenTime(until)})
      </Button>
    );
  }
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<IconPlayerPause size="0.9rem" />}>
          Pause pour tous
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {LENGTHS.map((minutes) => (
          <Menu.Item key={minutes} onClick={() => pause.mutate({ minutes })}>
            Pendant {spokenLength(minutes * MINUTE)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
