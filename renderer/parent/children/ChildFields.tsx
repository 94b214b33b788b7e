import { Alert, Checkbox, NativeSelect, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { SIGN_IN_MODES } from '#shared/accounts.ts';
import { ageOn } from '#shared/calendar.ts';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import { useCall } from '../../core/queries.ts';
import { BirthDateField } from '../../ui/BirthDateField.tsx';
import { PinField } from '../../ui/PinField.tsx';
import { typedDate } from '../../ui/typedDate.ts';
import { AvatarChoice } from './AvatarChoice.tsx';
import { SIGN_IN_LABELS } from './labels.ts';
import { LookFields } from './LookFields.tsx';
import { PictureCodeField } from './PictureCodeField.tsx';

const UNCHANGED = 'Vide : ne change pas';

export interface ChildFieldsProps {
  values: ChildForm;
  field: (name: keyof ChildForm) => GetInputPropsReturnType;
  onChange: (changes: Partial<ChildForm>) => void;
  /** The secrets that the child already has, which a blank field keeps. */
  has?: { pin: boolean; answer: boolean };
}

export function ChildFields({ values, field, onChange, has }: ChildFieldsProps): ReactNode {
  const { data: parents = [] } = useCall('parents.list');
  const today = useCall('rules.get').data?.today;
  const { signInMode, look, speaks } = values;
  const age = today ? ageOn(typedDate(values.birthDate ?? ''), today) : null;
  const inPictures = signInMode === 'pin' && values.pictureCode === true;
  const CodeField = inPictures ? PictureCodeField : PinField;

  function chooseMode(value: string): void {
    const chosen = SIGN_IN_MODES.find((mode) => mode === value);
    // A half-typed PIN would be refused under a field that is no longer there.
    onChange({ signInMode: chosen, ...(chosen === 'open' && { pin: '' }) });
  }

  return (
    <Stack gap="sm">
      <SimpleGrid cols={2} spacing="sm">
        <TextInput label="Prénom" data-autofocus {...field('name')} />
        <BirthDateField
          whose="child"
          description="Facultative. Elle sert aux règles et aux idées par âge."
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...field('birthDate')}
        />
      </SimpleGrid>
      <AvatarChoice value={values.emoji} onChange={(emoji) => onChange({ emoji })} />
      <LookFields look={look} speaks={speaks} age={age} onChange={onChange} />
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label="Connexion"
          data={SIGN_IN_MODES.map((value) => ({ value, label: SIGN_IN_LABELS[value] }))}
          value={signInMode}
          onChange={(event) => chooseMode(event.currentTarget.value)}
        />
        {signInMode !== 'open' && (
          <>
            <CodeField {...(has?.pin && { placeholder: UNCHANGED })} {...field('pin')} />
            <TextInput
              label={`Question secrète${signInMode === 'pin' ? ' (facultative)' : ''}`}
              placeholder="Le nom de ton doudou ?"
              {...field('secretQuestion')}
            />
            <TextInput
              label="Réponse secrète"
              placeholder={has?.answer ? UNCHANGED : undefined}
              autoComplete="off"
              {...field('secretAnswer')}
            />
          </>
        )}
      </SimpleGrid>
      {signInMode === 'pin' && (
        <Checkbox
          label="Des images à la place des chiffres"
          checked={inPictures}
          onChange={({ currentTarget }) => onChange({ pictureCode: currentTarget.checked, pin: '' })}
        />
      )}
      {signInMode === 'open' && (
        <Alert color="orange" p="xs">
          Sans code, un frère ou une sœur peut ouvrir ce profil et dépenser ses minutes. À réserver aux
          tout-petits.
        </Alert>
      )}
      {signInMode === 'twoStep' && (
        <Text size="sm" c="dimmed">
          Son avatar ne s’affiche pas : l’enfant tape son prénom et votre e-mail, puis sa réponse et son code.
        </Text>
      )}
      {parents.length > 1 && (
        <NativeSelect
          label="Écoute Spotify avec le compte de"
          data={parents.map(({ id, firstName, email }) => ({ value: id, label: `${firstName} (${email})` }))}
          {...field('parentId')}
        />
      )}
    </Stack>
  );
}
