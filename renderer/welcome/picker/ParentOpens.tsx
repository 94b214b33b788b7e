import { type FormEvent, type ReactNode, useState } from 'react';
import type { PickerProfile } from '#shared/accounts.ts';
import { ofName } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { GuardedPasswordField } from '../../ui/PasswordField.tsx';

/** For a profile with no code that the rules guard. */
export function ParentOpens({
  profile,
  onClose,
}: {
  profile: PickerProfile;
  onClose: () => void;
}): ReactNode {
  const [password, setPassword] = useState('');
  const signIn = useAction('picker.signInWithParent', { onError: () => setPassword('') });

  function submit(event: FormEvent): void {
    event.preventDefault();
    signIn.mutate({ childId: profile.id, password });
  }

  return (
    <FormDialog
      title={`Demande à un parent d’ouvrir le profil ${ofName(profile.name)}`}
      submit={{ label: 'Ouvrir', pending: signIn.isPending }}
      onSubmit={submit}
      onClose={onClose}
    >
      <GuardedPasswordField
        data-autofocus
        label="Mot de passe d’un parent"
        value={password}
        error={signIn.error?.message}
        onChange={setPassword}
      />
    </FormDialog>
  );
}
