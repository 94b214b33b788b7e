import { Autocomplete, Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { SEARCH } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import { useAction, useCall } from '../../../core/queries.ts';
import { Form } from '../../../ui/Form.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { ALL_CHILDREN, BLOCK_KINDS, NOT_BLOCKED } from '../../entries/blockLabels.ts';
import { type FormDrawer, useKeptForm } from '../../kit/keptForms.ts';

const drawer: FormDrawer<{ kind: Block['kind']; name: string; artist: string; childId: string }> = new Map();

const hasArtist = (kind: Block['kind']): boolean => kind === 'track' || kind === 'album';

/** The names in the family's library that answer to what is being typed. */
function useKnownNames(kind: Block['kind'], typed: string): string[] {
  const [text] = useDebouncedValue(typed.trim(), SEARCH.parentDebounceMs);
  const enabled = text.length >= SEARCH.minLength && typed !== '';
  const found = useCall('music.search', { text, kind, where: 'local' }, { enabled }).data;
  return enabled ? [...new Set(found?.entries.map(({ title }) => title))] : [];
}

export function AddBlockForm(): ReactNode {
  const { all } = useChildren();
  const form = useKeptForm(drawer, { kind: 'artist', name: '', artist: '', childId: '' });
  const knownNames = useKnownNames(form.values.kind, form.values.name);
  // An empty list must not be announced as open.
  const [suggesting, { open, close }] = useDisclosure();
  const block = useAction('rules.block', {
    form,
    errorTitle: NOT_BLOCKED,
    onSuccess: () => form.setValues({ name: '', artist: '' }),
  });
  const submit = form.onSubmit(({ kind, name, artist, childId }) =>
    block.mutate({
      kind,
      name,
      artist: (hasArtist(kind) && artist.trim()) || null,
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
        <Autocomplete
          label="Nom"
          data={knownNames}
          dropdownOpened={suggesting && knownNames.length > 0}
          onDropdownOpen={open}
          onDropdownClose={close}
          filter={({ options }) => options}
          flex="1 1 9rem"
          {...form.getInputProps('name')}
          onBlur={close}
        />
        {hasArtist(form.values.kind) && (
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
