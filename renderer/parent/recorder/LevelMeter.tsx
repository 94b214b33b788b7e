import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SECOND } from '#shared/calendar.ts';
import { clockLength } from '../../ui/format.ts';
import type { Reading } from './take.ts';

const RANGE_DB = 60;
const CLIPPING = 0.98;
const SILENT_TOO_LONG_MS = 5 * SECOND;

export function LevelMeter({ reading: { elapsedMs, peak, silentMs } }: { reading: Reading }): ReactNode {
  const percent = Math.round(100 * Math.min(1, Math.max(0, 1 + (20 * Math.log10(peak)) / RANGE_DB)));
  const isSilent = silentMs >= SILENT_TOO_LONG_MS;
  return (
    <Stack gap={4}>
      <Group wrap="nowrap">
        <Text role="timer" fz="1.75rem" fw={800} style={{ fontVariantNumeric: 'tabular-nums' }}>
          {clockLength(elapsedMs)}
        </Text>
        <Progress
          flex={1}
          size="xl"
          aria-label="Niveau du micro"
          value={percent}
          color={peak >= CLIPPING ? 'red' : 'leaf'}
          transitionDuration={100}
        />
      </Group>
      <Text role="status" size="sm" c={isSilent ? 'orange.9' : 'dimmed'}>
        {isSilent
          ? 'Le micro n’entend rien. Rapprochez-vous, ou vérifiez qu’il n’est pas coupé.'
          : 'Le micro est ouvert. Si la barre devient rouge, éloignez-vous un peu.'}
      </Text>
    </Stack>
  );
}
