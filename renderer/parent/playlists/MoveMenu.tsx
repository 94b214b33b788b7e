import { Menu } from '@mantine/core';
import {
  IconArrowBarToDown,
  IconArrowBarToUp,
  IconArrowDown,
  IconArrowsSort,
  IconArrowUp,
} from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { IconButton } from '../kit/IconButton.tsx';

interface Props {
  title: string;
  index: number;
  last: number;
  onMove: (to: number) => void;
  ref?: Ref<HTMLButtonElement>;
}

/** Reorders without dragging. */
export function MoveMenu({ title, index, last, onMove, ref }: Props): ReactNode {
  const moves = [
    { label: 'Placer en premier', icon: IconArrowBarToUp, to: 0 },
    { label: 'Monter', icon: IconArrowUp, to: Math.max(0, index - 1) },
    { label: 'Descendre', icon: IconArrowDown, to: Math.min(last, index + 1) },
    { label: 'Placer en dernier', icon: IconArrowBarToDown, to: last },
  ];
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <IconButton ref={ref} label={`Déplacer ${title}`} icon={IconArrowsSort} disabled={last === 0} />
      </Menu.Target>
      <Menu.Dropdown>
        {moves
          .filter(({ to }) => to !== index)
          .map(({ label, icon: Glyph, to }) => (
            <Menu.Item key={label} leftSection={<Glyph size="1rem" />} onClick={() => onMove(to)}>
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}
