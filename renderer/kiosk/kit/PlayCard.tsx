import { VisuallyHidden } from '@mantine/core';
import { IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { type Among, usePlay } from './usePlay.ts';
import { saysName } from './voice.ts';

interface Props {
  item: Item;
  among?: Among | 'queue';
  className?: string;
  children: (icon: ReactNode, sounding: boolean) => ReactNode;
}

/** A whole card that plays an item. Its name is "Lire", then all that it shows. */
export function PlayCard({ item, among, className, children }: Props): ReactNode {
  const { state, verb, disabled, press } = usePlay(item, among);
  const sounding = state === 'sounding';
  return (
    <button
      type="button"
      className={className}
      aria-current={state !== 'other' || undefined}
      disabled={disabled}
      onClick={press}
      {...saysName(item.uri)}
    >
      <VisuallyHidden>{verb}</VisuallyHidden>
      {children(sounding ? <IconPlayerPauseFilled /> : <IconPlayerPlayFilled />, sounding)}
    </button>
  );
}
