import type { ReactNode } from 'react';
import { PasswordField, type PasswordFieldProps } from '../../ui/PasswordField.tsx';

/** An open parent space is not enough to take an account over. */
export function OwnPasswordField(props: PasswordFieldProps): ReactNode {
  return <PasswordField label="Votre mot de passe actuel" data-autofocus {...props} />;
}
