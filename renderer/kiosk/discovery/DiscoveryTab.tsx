import type { ReactNode } from 'react';
import { DailyPicks } from '../dailyPick/DailyPicks.tsx';
import { TopFive } from '../home/TopFive.tsx';
import { useLook } from '../kit/look.ts';
import { Sections } from '../kit/Section.tsx';
import { Shelf } from './Shelf.tsx';
import { Suggestions } from './Themes.tsx';

export function DiscoveryTab(): ReactNode {
  // The Petit look's home has no room for these two.
  const { reads } = useLook();
  return (
    <Sections title="Découverte">
      {!reads && <TopFive />}
      <Suggestions />
      <Shelf kind="album" />
      {!reads && <DailyPicks />}
      <Shelf kind="artist" />
      <Shelf kind="folder" />
    </Sections>
  );
}
