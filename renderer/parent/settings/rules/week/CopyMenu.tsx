import { Menu } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { WEEKDAYS } from '#shared/calendar.ts';
import { IconButton } from '../../../kit/IconButton.tsx';

const GROUPS = {
  'Tous les autres jours': [...WEEKDAYS.keys()],
  'Les jours d’école': [0, 1, 3, 4],
  'Le week-end': [5, 6],
};

export function CopyMenu({
  weekday,
  onCopy,
}: {
  weekday: number;
  onCopy: (weekdays: number[]) => void;
}): ReactNode {
  const singles = WEEKDAYS.flatMap((name, other) =>
    other === weekday ? [] : [{ label: `Le ${name}`, days: [other] }],
  );
  const choices = [...Object.entries(GROUPS).map(([label, days]) => ({ label, days })), ...singles];
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <IconButton label={`Copier le ${WEEKDAYS[weekday]} vers les autres jours`} icon={IconCopy} />
      </Menu.Target>
      <Menu.Dropdown>
        {choices.map(({ label, days }) => (
          <Menu.Item key={label} onClick={() => onCopy(days)}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
