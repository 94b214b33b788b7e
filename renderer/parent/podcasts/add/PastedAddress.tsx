import { Button, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../../core/queries.ts';
import { toast } from '../../../core/toast.ts';
import { ListenButton } from './ListenButton.tsx';
import { type FormDrawer, useKeptForm } from '../../kit/keptForms.ts';

const drawer: FormDrawer<{ url: string }> = new Map();

export function PastedAddress({ childIds }: { childIds: string[] }): ReactNode {
  const form = useKeptForm(drawer, { url: '' });
  const subscribe = useAction('podcasts.subscribe', {
    onError: (error) => form.setFieldError('url', error.message),
    onSuccess() {
      toast.success('Podcast ajouté');
      form.reset();
    },
  });
  return (
    <form onSubmit={form.onSubmit(({ url }) => subscribe.mutate({ url, childIds }))}>
      <Stack gap="sm">
        <TextInput
          label="Adresse du podcast"
          description="Celle de son flux RSS, ou un lien Apple Podcasts."
          placeholder="https://…"
          inputMode="url"
          errorProps={{ role: 'alert' }}
          {...form.getInputProps('url')}
        />
        <Group gap="sm" justify="flex-end">
          <ListenButton size="sm" url={form.values.url} title="ce podcast" />
          <Button type="submit" loading={subscribe.isPending}>
            S’abonner
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
