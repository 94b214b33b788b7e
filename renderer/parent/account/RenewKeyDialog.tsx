import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { OwnPasswordField } from './OwnPasswordField.tsx';

export function RenewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ initialValues: { password: '' } });
  const renew = useAction('recovery.renew', { form, onSuccess: () => navigate('/email-confirmation') });
  return (
    <FormDialog
      title="Nouvelle clé de secours"
      submit={{ label: 'Afficher la clé', pending: renew.isPending }}
      onSubmit={form.onSubmit((values) => renew.mutate(values))}
      onClose={onClose}
    >
      <Text>L’ancienne cessera de fonctionner dès que vous aurez confirmé la nouvelle.</Text>
      <OwnPasswordField {...form.getInputProps('password')} />
    </FormDialog>
  );
}
