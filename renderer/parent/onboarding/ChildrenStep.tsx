import { Button, Fieldset, Group, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconUserPlus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { AppError } from '#shared/errors.ts';
import { call } from '../../core/bridge.ts';
import { reportError } from '../../core/errors.ts';
import { useParent } from '../../core/session.ts';
import { Form } from '../../ui/Form.tsx';
import { blankChild, type Household, type NewChild, proposalFor } from '../children/newChild.ts';
import { NewChildFields } from '../children/NewChildFields.tsx';
import { type FormDrawer, useKeptForm } from '../kit/keptForms.ts';
import { namesOf } from '../podcasts/labels.ts';

type Row = NewChild & { key: string };

const drawer: FormDrawer<{ rows: Row[] }> = new Map();

interface Props {
  created: ChildProfile[];
  /** How many children the parent gave when signing up. */
  expected: number;
  household: Household;
  onDone: () => void;
}

function withBlankRows(rows: Row[], count: number, created: ChildProfile[], parentId?: string): Row[] {
  if (count <= 0) return rows;
  const row = { ...blankChild([...created, ...rows], parentId), key: randomId() };
  return withBlankRows([...rows, row], count - 1, created, parentId);
}

const isFilled = ({ name, birthDate, pin }: Row): boolean =>
  name.trim() !== '' || birthDate !== null || pin !== '';

/** All the children on one screen. Rows left blank are ignored. */
export function ChildrenStep({ created, expected, household, onDone }: Props): ReactNode {
  const parentId = useParent()?.parentId;
  const form = useKeptForm(drawer, { rows: withBlankRows([], expected - created.length, created, parentId) });
  const { rows } = form.values;
  const indexOf = (row: Row): number => form.getValues().rows.findIndex(({ key }) => key === row.key);

  /** A child who is saved leaves the form, so that after a refusal only the others are sent again. */
  async function add(row: Row): Promise<boolean> {
    try {
      const { key: _, ...child } = row;
      await call('children.add', proposalFor(child, household));
      form.removeListItem('rows', indexOf(row));
      return true;
    } catch (error) {
      if (error instanceof AppError && error.field && error.field in row) {
        const path = `rows.${indexOf(row)}.${error.field}`;
        form.setFieldError(path, error.message);
        form.getInputNode(path)?.focus();
      } else reportError(error, { title: 'Impossible de créer le profil enfant', context: 'children.add' });
      return false;
    }
  }

  const save = useMutation({
    async mutationFn() {
      const filled = rows.filter(isFilled);
      // With nobody at all, main's refusal of the first row says what is missing.
      for (const row of filled.length + created.length > 0 ? filled : rows) if (!(await add(row))) return;
      onDone();
    },
  });

  return (
    <Form onSubmit={form.onSubmit(() => save.mutate())}>
      <Text c="dimmed">
        Un prénom et une date de naissance suffisent&nbsp;: Ritournelle propose des règles selon l’âge.
        {created.length > 0 && <b> Déjà là&nbsp;: {namesOf(created)}.</b>}
      </Text>
      {rows.map((row, index) => (
        <Fieldset key={row.key} legend={`Enfant ${created.length + index + 1}`} radius="lg">
          <NewChildFields
            child={row}
            household={household}
            field={(name) => form.getInputProps(`rows.${index}.${name}`)}
            onChange={(changes) => form.replaceListItem('rows', index, { ...row, ...changes })}
          />
        </Fieldset>
      ))}
      <Group justify="space-between">
        <Button
          variant="default"
          size="md"
          leftSection={<IconUserPlus size="1.25rem" />}
          disabled={save.isPending}
          onClick={() => form.setFieldValue('rows', withBlankRows(rows, 1, created, parentId))}
        >
          Ajouter un enfant
        </Button>
        <Button type="submit" size="md" loading={save.isPending}>
          {rows.length === 0 ? 'Continuer' : rows.length === 1 ? 'Créer le profil' : 'Créer les profils'}
        </Button>
      </Group>
    </Form>
  );
}
