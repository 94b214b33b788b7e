import { Button, Checkbox, Group, Radio, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MusicalProfile } from '#shared/accounts.ts';
import { MUSIC_STYLES } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { BirthDateField } from '../../ui/BirthDateField.tsx';
import { Form } from '../../ui/Form.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { type FormDrawer, useKeptForm } from '../kit/keptForms.ts';

export const profileDrawer: FormDrawer<MusicalProfile> = new Map();

interface Props {
  submitLabel: string;
  onSaved: () => void;
  /** With it, the form is a dialog, which asks before dropping edits. */
  onClose?: () => void;
}

export function MusicalProfileForm(props: Props): ReactNode {
  return (
    <Loaded query={useCall('profile.get')} errorTitle="Impossible de charger votre profil">
      {(profile) => <Fields profile={profile} {...props} />}
    </Loaded>
  );
}

function Fields({ profile, submitLabel, onSaved, onClose }: Props & { profile: MusicalProfile }): ReactNode {
  const form = useKeptForm(profileDrawer, profile);
  const save = useAction('profile.save', {
    form,
    errorTitle: 'Impossible de sauvegarder votre profil.',
    onSuccess: onSaved,
  });
  const preferredStyles = MUSIC_STYLES.filter((style) => form.values.preferredStyles.includes(style));

  const onSubmit = form.onSubmit(({ parentType, birthDate }) =>
    save.mutate({ parentType, birthDate: birthDate ?? '', preferredStyles }),
  );
  const fields = (
    <>
      <SimpleGrid cols={2}>
        <Radio.Group label="Vous êtes" {...form.getInputProps('parentType')}>
          <Group mt="xs">
            <Radio value="papa" label="Papa" />
            <Radio value="maman" label="Maman" />
          </Group>
        </Radio.Group>
        <BirthDateField whose="parent" {...form.getInputProps('birthDate')} />
      </SimpleGrid>
      <Checkbox.Group
        label="Vos styles préférés"
        description={`${counted(preferredStyles.length, 'style sélectionné', 'styles sélectionnés')} (au moins 1)`}
        {...form.getInputProps('preferredStyles')}
      >
        <SimpleGrid type="container" cols={{ base: 2, '36rem': 4 }} spacing="sm" my="sm">
          {MUSIC_STYLES.map((style) => (
            <Checkbox key={style} value={style} label={style} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </>
  );

  return onClose ? (
    <FormDialog
      title="Profil musical"
      size="lg"
      unsaved={form.isDirty()}
      submit={{ label: submitLabel, pending: save.isPending }}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  ) : (
    <Form onSubmit={onSubmit}>
      {fields}
      <Button type="submit" size="md" loading={save.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
