import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import { ofName } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { type FormDrawer, useKeptForm } from '../kit/keptForms.ts';
import { ChildFields } from './ChildFields.tsx';

export const editChildDrawer: FormDrawer<ChildForm> = new Map();

export function EditChildDialog({ child, onClose }: { child: ChildProfile; onClose: () => void }): ReactNode {
  const { name, emoji, birthDate, signInMode, parentId, secretQuestion, look, speaks, pictureCode } = child;
  const has = { pin: signInMode !== 'open', answer: secretQuestion !== null };
  const form = useKeptForm(
    editChildDrawer,
    {
      name,
      emoji,
      birthDate,
      signInMode,
      parentId,
      look,
      speaks,
      pictureCode,
      secretQuestion: secretQuestion ?? '',
      pin: '',
      secretAnswer: '',
    },
    child.id,
  );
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
      title={`Modifier le profil ${ofName(name)}`}
      size="36rem"
      unsaved={form.isDirty()}
      submit={{ label: 'Enregistrer', pending: update.isPending }}
      onSubmit={form.onSubmit((values) => update.mutate({ childId: child.id, ...values }))}
      onClose={onClose}
    >
      <ChildFields values={form.values} field={form.getInputProps} onChange={form.setValues} has={has} />
    </FormDialog>
  );
}
