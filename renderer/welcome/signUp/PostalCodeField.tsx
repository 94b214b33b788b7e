import { Combobox, TextInput, type TextInputProps, useCombobox } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { isFrenchPostalCode, type Town, TOWN_SUGGESTIONS } from '#shared/accounts.ts';
import { useCall } from '../../core/queries.ts';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** Suggestions and the check mark know French codes only. */
  french: boolean;
  value?: string;
  onChange: (digits: string) => void;
  onTown: (town: Town) => void;
}

export function PostalCodeField({ french, value = '', onChange, onTown, ...props }: Props): ReactNode {
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const enabled = french && value.length >= TOWN_SUGGESTIONS.fromDigits;
  const { data = [] } = useCall('parents.suggestTowns', { digits: value }, { enabled, keepPrevious: true });
  const towns = enabled ? data.filter(({ postalCode }) => postalCode.startsWith(value)) : [];

  function choose(index: string): void {
    const town = towns[Number(index)];
    if (town) onTown(town);
    combobox.closeDropdown();
  }

  return (
    <Combobox store={combobox} onOptionSubmit={choose} width="18rem" position="bottom-start">
      <Combobox.Target withExpandedAttribute>
        <TextInput
          {...props}
          label="Code postal (facultatif)"
          inputMode="numeric"
          value={value}
          rightSection={
            french &&
            isFrenchPostalCode(value) && (
              <IconCheck
                role="img"
                aria-label="Format valide"
                size={18}
                color="var(--mantine-color-leaf-8)"
              />
            )
          }
          onChange={(event) => {
            onChange(event.currentTarget.value.replace(/\D/g, '').slice(0, 5));
            combobox.openDropdown();
          }}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={towns.length === 0}>
        <Combobox.Options aria-label="Villes proposées">
          {towns.map(({ postalCode, name }, index) => (
            <Combobox.Option key={postalCode + name} value={String(index)}>
              {postalCode} {name}
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
