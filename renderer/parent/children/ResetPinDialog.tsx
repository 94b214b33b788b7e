import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { PinField } from '../../ui/PinField.tsx';
import { PictureCodeField } from './PictureCodeField.tsx';

export function ResetPinDialog({ child, onClose }: { child: ChildProfile; onClose: () => void }): ReactNode {
  const form = useForm({ initialValues: { pin: '' } });
  const reset = useAction('children.resetPin', {
    form,
    errorTitle: 'Impossible de changer le code PIN',
    onSuccess() {
      toast.success('Code PIN changé');
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Nouveau code pour ${child.name}`}
      size="sm"
      submit={{ label: 'Enregistrer', pending: reset.isPending }}
      onSubmit={form.onSubmit(({ pin }) => reset.mutate({ childId: child.id, pin }))}
      onClose={onClose}
    >
      {child.pictureCode ? (
        <PictureCodeField {...form.getInputProps('pin')} />
      ) : (
        <PinField data-autofocus {...form.getInputProps('pin')} />
      )}
    </FormDialog>
  );
}
