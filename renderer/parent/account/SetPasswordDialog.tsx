import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { isNewPasswordReady, NewPasswordFields } from '../../ui/NewPasswordFields.tsx';
import { OwnPasswordField } from './OwnPasswordField.tsx';

interface Props {
  title: string;
  parentId: string;
  onClose: () => void;
}

export function SetPasswordDialog({ title, parentId, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { password: '', newPassword: '', repeated: '' } });
  const save = useAction('parents.setPassword', {
    form,
    errorTitle: 'Impossible de changer le mot de passe',
    onSuccess() {
      toast.success('Mot de passe modifié');
      onClose();
    },
  });
  return (
    <FormDialog
      title={title}
      submit={{ label: 'Enregistrer', pending: save.isPending, disabled: !isNewPasswordReady(form.values) }}
      onSubmit={form.onSubmit((values) => save.mutate({ parentId, ...values }))}
      onClose={onClose}
    >
      <OwnPasswordField {...form.getInputProps('password')} />
      <NewPasswordFields values={form.values} field={form.getInputProps} />
    </FormDialog>
  );
}
