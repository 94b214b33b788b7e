import { Button, Checkbox, Group, ScrollArea, Stack, Text } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { counted } from '#shared/text.ts';
import { useAction } from '../../../core/queries.ts';
import { Failures } from './Failures.tsx';
import { useSubscribeAll } from './useSubscribeAll.ts';

/** A list from another app holds the parent's own shows too, so none is ticked at first. */
export function OpmlImport({ childIds }: { childIds: string[] }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const subscribeAll = useSubscribeAll();
  const file = useAction('podcasts.readOpml', {
    errorTitle: 'Impossible de lire ce fichier',
    onSuccess: () => setTicked([]),
  });
  const feeds = file.data ?? [];
  const allTicked = ticked.length === feeds.length;

  function subscribe(): void {
    const wishes = feeds.filter(({ url }) => ticked.includes(url)).map((feed) => ({ ...feed, childIds }));
    subscribeAll.mutate(wishes, { onSuccess: (failed) => setTicked(failed.map(({ url }) => url)) });
  }

  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <Text size="sm" c="dimmed" flex="1 1 14rem">
          La plupart des applications de podcasts exportent leurs abonnements dans un fichier OPML.
        </Text>
        <Button
          variant="default"
          leftSection={<IconFileImport size="1.125rem" aria-hidden />}
          loading={file.isPending}
          onClick={() => file.mutate()}
        >
          Choisir un fichier
        </Button>
      </Group>
      {feeds.length > 0 && (
        <>
          <Checkbox.Group label="Podcasts à ajouter" value={ticked} onChange={setTicked}>
            <ScrollArea.Autosize mah="20rem" type="auto">
              <Stack gap="xs" p={4}>
                {feeds.map(({ url, title }) => (
                  <Checkbox key={url} value={url} label={title} description={URL.parse(url)?.host} />
                ))}
              </Stack>
            </ScrollArea.Autosize>
          </Checkbox.Group>
          <Group justify="space-between">
            <Button variant="subtle" onClick={() => setTicked(allTicked ? [] : feeds.map(({ url }) => url))}>
              {allTicked ? 'Tout décocher' : 'Tout cocher'}
            </Button>
            <Button disabled={ticked.length === 0} loading={subscribeAll.isPending} onClick={subscribe}>
              Ajouter {counted(ticked.length, 'podcast')}
            </Button>
          </Group>
        </>
      )}
      <Failures failed={subscribeAll.data} />
    </Stack>
  );
}
