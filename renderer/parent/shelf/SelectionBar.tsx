import { Button, CloseButton, Menu, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import type { Collection } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { useChildren } from '../kit/useChildren.ts';
import { give } from './giving.tsx';
import classes from './Shelf.module.css';

/** The selection stays once given, so that the next child takes one more click. */
export function SelectionBar({
  selected,
  onClear,
}: {
  selected: Collection[];
  onClear: () => void;
}): ReactNode {
  const children = useChildren().all;
  const [busyFor, setBusyFor] = useState<string | null>(null);

  function apply(child: ChildProfile, given: boolean): void {
    setBusyFor(child.id);
    void give(child, selected, given).then(() => setBusyFor(null));
  }

  return (
    <section aria-label="Sélection" className={classes.selection}>
      <CloseButton size="lg" aria-label="Tout désélectionner" onClick={onClear} />
      <Text role="status" fw={800} mr="auto">
        {counted(selected.length, 'sélectionné')}
      </Text>
      {children.map((child) => (
        <Button
          key={child.id}
          radius="xl"
          loading={busyFor === child.id}
          leftSection={<span aria-hidden>{child.emoji}</span>}
          onClick={() => apply(child, true)}
        >
          Donner à {child.name}
        </Button>
      ))}
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button radius="xl" variant="default" disabled={children.length === 0}>
            Retirer à…
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {children.map((child) => (
            <Menu.Item key={child.id} onClick={() => apply(child, false)}>
              {child.name}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </section>
  );
}
