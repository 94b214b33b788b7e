import { ActionIcon, Group, Input } from '@mantine/core';
import { IconBackspace } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PIN_LENGTH } from '#shared/accounts.ts';
import { CODE_PICTURES } from '#shared/looks.ts';

interface Props {
  value?: string;
  error?: ReactNode;
  placeholder?: string;
  onChange: (pin: string) => void;
}

/** Its value is the PIN that the pictures stand for. */
export function PictureCodeField({
  value = '',
  error,
  placeholder = `Choisissez ${PIN_LENGTH} images, dans l’ordre`,
  onChange,
}: Props): ReactNode {
  const chosen = Array.from(value, (digit) => CODE_PICTURES[Number(digit)]?.join(' '));
  return (
    <Input.Wrapper role="group" aria-label="Code en images" error={error} style={{ gridColumn: '1 / -1' }}>
      <Group gap={4}>
        {CODE_PICTURES.map(([picture, name], digit) => (
          <ActionIcon
            key={name}
            aria-label={name}
            variant="default"
            size="lg"
            fz="xl"
            onClick={() => onChange(`${value}${digit}`.slice(0, PIN_LENGTH))}
          >
            {picture}
          </ActionIcon>
        ))}
        <ActionIcon
          aria-label="Effacer la dernière image"
          variant="subtle"
          size="lg"
          onClick={() => onChange(value.slice(0, -1))}
        >
          <IconBackspace />
        </ActionIcon>
      </Group>
      <Input.Description role="status" mt={6} fz="sm">
        {chosen.join(', ') || placeholder}
      </Input.Description>
    </Input.Wrapper>
  );
}
