import { PasswordInput, TextInput, type TextInputProps } from '@mantine/core';
import { useTimeout, useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { KIOSK_SECRETS } from '#shared/accounts.ts';
import { useInKiosk } from '../core/session.ts';

export interface PasswordFieldProps extends Pick<
  TextInputProps,
  'label' | 'aria-label' | 'description' | 'placeholder' | 'error' | 'size' | 'autoFocus' | 'autoComplete'
> {
  value?: string;
  onChange: (password: string) => void;
}

const isSecret = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement && target.type === 'password';

/** For wherever a child may be next at the keyboard: it cannot be revealed, and empties itself when the typing stops. */
export function GuardedPasswordField({ onChange, placeholder, ...props }: PasswordFieldProps): ReactNode {
  const [emptied, setEmptied] = useState(false);
  const idle = useTimeout(
    () => {
      if (!props.value) return;
      onChange('');
      setEmptied(true);
    },
    KIOSK_SECRETS.typed,
    { autoInvoke: true },
  );
  // Any password's typing counts, or a new one would vanish while it is being repeated.
  useWindowEvent('input', (event) => {
    if (!isSecret(event)) return;
    idle.clear();
    idle.start();
  });
  useWindowEvent('beforeinput', (event) => {
    if (isSecret(event) && event.inputType.startsWith('history')) event.preventDefault();
  });

  return (
    <TextInput
      {...props}
      type="password"
      autoComplete="off"
      placeholder={emptied ? 'Saisie effacée par précaution' : placeholder}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

/** Mantine's show/hide button has no French name, and is out of the keyboard's reach. */
function RevealablePasswordField({ onChange, ...props }: PasswordFieldProps): ReactNode {
  const [visible, setVisible] = useState(false);
  return (
    <PasswordInput
      visible={visible}
      onVisibilityChange={setVisible}
      visibilityToggleButtonProps={{
        'aria-label': visible ? 'Masquer la saisie' : 'Afficher la saisie',
        tabIndex: 0,
      }}
      {...props}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export function PasswordField(props: PasswordFieldProps): ReactNode {
  return useInKiosk() ? <GuardedPasswordField {...props} /> : <RevealablePasswordField {...props} />;
}
