import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function WhatParentsSee(): ReactNode {
  return (
    <Text ta="center" fw={600} c="var(--soft-ink)">
      <span aria-hidden>👀 </span>
      Tes parents peuvent voir ce que tu écoutes, quand et combien de temps, tes favoris et tes playlists.
    </Text>
  );
}
