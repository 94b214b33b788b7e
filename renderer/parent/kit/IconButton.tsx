import { ActionIcon, type ActionIconProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';

type Props = ActionIconProps &
  Omit<ComponentProps<'button'>, keyof ActionIconProps> & { label: string; icon: Icon };

/** A round button whose label is both its name and its tooltip. */
export function IconButton({ label, icon: Glyph, ...props }: Props): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      radius="xl"
      aria-label={label}
      title={label}
      {...props}
    >
      <Glyph size="58%" stroke={1.8} aria-hidden />
    </ActionIcon>
  );
}
