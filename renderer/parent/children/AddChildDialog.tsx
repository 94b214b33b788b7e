import { Grid } from '@mantine/core';
import { useForm } from '@mantine/form';
import dayjs from 'dayjs';
import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { AVATARS, type ChildProfile } from '#shared/accounts.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import type { FilterLevel } from '#shared/rules.ts';
import { READING_AGE } from '#shared/session.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFinishOnboarding } from '../onboarding/useFinishOnboarding.ts';
import { ChildFields } from './ChildFields.tsx';
import { StartingRules } from './StartingRules.tsx';

const BLANK: Omit<ChildForm, 'emoji'> = {
  name: '',
  birthDate: null,
  signInMode: 'pin',
  pin: '',
  secretQuestion: '',
  secretAnswer: '',
};

/** A child who cannot read finds their profile by its picture, so two should not start with the same. */
function freeAvatar(siblings: ChildProfile[]): string {
  return Object.keys(AVATARS).findLast((avatar) => siblings.every(({ emoji }) => emoji !== avatar)) ?? '';
}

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
  const form = useForm<ChildForm>({
    initialValues: { ...BLANK, emoji: freeAvatar(siblings), parentId: useParent()?.parentId },
  });
  const [chosenLevel, setChosenLevel] = useState<FilterLevel | null>(null);
  const [minutes, setMinutes] = useState<number | null>(null);

  const { birthDate } = form.values;
  const reads = birthDate !== null && dayjs().diff(birthDate, 'year') >= READING_AGE;
  const householdLevel = rules.data?.defaults.filterLevel ?? 'strict';
  const level = chosenLevel ?? (reads ? householdLevel : 'strict');
  const overrides = {
    // Strict stays the child's own, so that relaxing the household's level never reaches a little one.
    ...((level === 'strict' || level !== householdLevel) && { filterLevel: level }),
    ...(minutes !== null && { dailyMinutes: [minutes] }),
  };

  const finishOnboarding = useFinishOnboarding();
  const add = useAction('children.add', {
    form,
    errorTitle: 'Impossible de créer le profil enfant',
    onSuccess({ childId }) {
      if (onboarding) finishOnboarding.mutate();
      else toast.success('Profil créé');
      return navigate(`/children/${childId}/music`);
    },
  });

  return (
    <FormDialog
      title="Ajouter un enfant"
      size="56rem"
      unsaved={form.isDirty()}
      submit={{ label: 'Créer le profil', pending: add.isPending, disabled: !rules.data }}
      onSubmit={form.onSubmit((values) => add.mutate({ ...values, overrides }))}
      onClose={onClose}
    >
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, sm: 7 }}>
          <ChildFields form={form} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 5 }}>
          <Loaded query={rules} errorTitle="Impossible de charger les règles du foyer">
            {({ defaults }) => (
              <StartingRules
                household={defaults}
                level={level}
                onLevel={setChosenLevel}
                minutes={minutes}
                onMinutes={setMinutes}
              />
            )}
          </Loaded>
        </Grid.Col>
      </Grid>
    </FormDialog>
  );
}
