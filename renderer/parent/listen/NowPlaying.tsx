import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Controls } from './Controls.tsx';
import { namesOf } from '../entries/labels.ts';
import { SpotifyLink } from '../entries/SpotifyLink.tsx';

export function NowPlaying({ item }: { item: Item }): ReactNode {
  const { title, artist, album } = namesOf(item);
  return (
    <Stack gap="sm">
      <Group wrap="nowrap">
        <Cover entry={item} size={104} />
        <Stack gap={2} miw={0} align="flex-start" style={{ overflowWrap: 'anywhere' }}>
          <Text fw={800} size="lg" lh={1.2} lineClamp={2}>
            {title}
          </Text>
          <Text size="sm" lineClamp={1}>
            {artist}
          </Text>
          <Text size="sm" c="dimmed" lineClamp={1}>
            {album}
          </Text>
          <SpotifyLink entry={item} spelledOut />
        </Stack>
      </Group>
      <Controls item={item} />
    </Stack>
  );
}
