import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { ChildProfile } from '#shared/accounts.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { type FormDrawer, useKeptForm } from '../kit/keptForms.ts';
import { blankChild, type NewChild, proposalFor } from './newChild.ts';
import { NewChildFields } from './NewChildFields.tsx';

export const addChildDrawer: FormDrawer<NewChild> = new Map();

export function AddChildDialog({
  siblings,
  onClose,
}: {
  siblings: ChildProfile[];
  onClose: () => void;
}): ReactNode {
  const onboarding = useSearchParams()[0].get('onboarding') === 'true';
  const navigate = useNavigate();
  const rules = useCall('rules.get');
  const form = useKeptForm(addChildDrawer, blankChild(siblings, useParent()?.parentId));
  const add = useAction('children.add', {
    form,
    errorTitle: 'Impossible de créer le profil enfant',
    onSuccess({ childId }) {
      toast.success('Profil créé');
      return navigate(onboarding ? '/onboarding' : `/children/${childId}/music`);
    },
  });

  return (
    <FormDialog
      title="Ajouter un enfant"
      size="56rem"
      unsaved={form.isDirty()}
      submit={{ label: 'Créer le profil', pending: add.isPending, disabled: !rules.data }}
      onSubmit={form.onSubmit((child) => rules.data && add.mutate(proposalFor(child, rules.data)))}
      onClose={onClose}
    >
      <Loaded query={rules} errorTitle="Impossible de charger les règles du foyer">
        {(household) => (
          <NewChildFields
            child={form.values}
            household={household}
            field={form.getInputProps}
            onChange={form.setValues}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
