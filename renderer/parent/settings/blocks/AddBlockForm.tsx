import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Block } from '#shared/rules.ts';
import { useAction } from '../../../core/queries.ts';
import { Form } from '../../../ui/Form.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { ALL_CHILDREN, BLOCK_KINDS, NOT_BLOCKED } from '../../entries/blockLabels.ts';

export function AddBlockForm(): ReactNode {
  const { all } = useChildren();
  const form = useForm<{ kind: Block['kind']; name: string; artist: string; childId: string }>({
    initialValues: { kind: 'artist', name: '', artist: '', childId: '' },
  });
  const block = useAction('rules.block', {
    form,
    errorTitle: NOT_BLOCKED,
    onSuccess: () => form.setValues({ name: '', artist: '' }),
  });
  const submit = form.onSubmit(({ kind, name, artist, childId }) =>
    block.mutate({
      kind,
      name,
      artist: (kind === 'track' && artist.trim()) || null,
      childId: childId || null,
    }),
  );
  return (
    <Form onSubmit={submit}>
      <Group align="flex-start" gap="sm">
        <NativeSelect
          label="Type"
          data={Object.entries(BLOCK_KINDS).map(([value, { name }]) => ({ value, label: name }))}
          {...form.getInputProps('kind')}
        />
        <TextInput label="Nom" flex="1 1 9rem" {...form.getInputProps('name')} />
        {form.values.kind === 'track' && (
          <TextInput label="Artiste (facultatif)" flex="1 1 9rem" {...form.getInputProps('artist')} />
        )}
        <NativeSelect
          label="Pour"
          maw="12rem"
          data={[
            { value: '', label: ALL_CHILDREN },
            ...all.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          {...form.getInputProps('childId')}
        />
        <Button type="submit" mt="1.55rem" loading={block.isPending}>
          Bloquer
        </Button>
      </Group>
    </Form>
  );
}
