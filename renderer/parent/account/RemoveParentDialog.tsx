import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { ParentSummary } from '#shared/accounts.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { OwnPasswordField } from './OwnPasswordField.tsx';

export function RemoveParentDialog({
  parent,
  onClose,
}: {
  parent: ParentSummary;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { password: '' } });
  const remove = useAction('parents.remove', {
    form,
    errorTitle: 'Impossible de retirer ce parent',
    onSuccess() {
      toast.success('Compte retiré');
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Retirer ${parent.firstName} du foyer ?`}
      submit={{ label: 'Retirer ce parent', color: 'red', pending: remove.isPending }}
      onSubmit={form.onSubmit(({ password }) => remove.mutate({ parentId: parent.id, password }))}
      onClose={onClose}
    >
      <Text>
        Son compte, ses favoris et sa connexion à Spotify seront effacés. Les enfants et les playlists
        restent ; ceux qui écoutaient avec son Spotify passent à celui d’un autre parent.
      </Text>
      <OwnPasswordField {...form.getInputProps('password')} />
    </FormDialog>
  );
}
