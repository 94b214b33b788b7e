import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { ChildFields } from './ChildFields.tsx';

export function EditChildDialog({ child, onClose }: { child: ChildProfile; onClose: () => void }): ReactNode {
  const { name, emoji, birthDate, signInMode, parentId, secretQuestion } = child;
  const has = { pin: signInMode !== 'open', answer: secretQuestion !== null };
  const form = useForm<ChildForm>({
    initialValues: {
      name,
      emoji,
      birthDate,
      signInMode,
      parentId,
      secretQuestion: secretQuestion ?? '',
      pin: '',
      secretAnswer: '',
    },
  });
  const update = useAction('children.update', {
    form,
    errorTitle: 'Impossible de modifier le profil enfant.',
    onSuccess() {
      toast.success('Profil modifié');
      onClose();
    },
  });

  return (
    <FormDialog
      title={`Modifier le profil de ${name}`}
      size="36rem"
      unsaved={form.isDirty()}
      submit={{ label: 'Enregistrer', pending: update.isPending }}
      onSubmit={form.onSubmit((values) => update.mutate({ childId: child.id, ...values }))}
      onClose={onClose}
    >
      <ChildFields form={form} has={has} />
    </FormDialog>
  );
}
