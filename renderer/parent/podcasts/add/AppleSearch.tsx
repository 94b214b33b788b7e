import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { wordingOf } from '../../../core/errors.ts';
import { useAction } from '../../../core/queries.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { Rows } from '../../kit/Rows.tsx';
import { SearchField } from '../../kit/SearchField.tsx';
import { Offer, SubscribeButton } from './Offer.tsx';

/** It searches when asked, never as one types: the words go to Apple, which allows few calls. */
export function AppleSearch({ childIds }: { childIds: string[] }): ReactNode {
  const [text, setText] = useState('');
  const search = useAction('podcasts.search', { onError() {} });

  function submit(event: FormEvent): void {
    event.preventDefault();
    search.mutate({ text });
  }

  return (
    <Stack gap="sm">
      <Group component="form" gap="sm" onSubmit={submit}>
        <SearchField label="Nom d’un podcast" flex="1 1 14rem" value={text} onChange={setText} />
        <Button type="submit" loading={search.isPending}>
          Chercher
        </Button>
      </Group>
      <Text size="xs" c="dimmed">
        Votre recherche est envoyée à Apple. Elle trouve aussi des podcasts pour adultes&nbsp;: écoutez avant
        de choisir.
      </Text>
      {search.error && (
        <Alert color="orange" title="La recherche a échoué">
          {wordingOf(search.error).message}
        </Alert>
      )}
      {search.data?.length === 0 && <EmptyState emoji="🔎" title="Aucun podcast trouvé" />}
      {Boolean(search.data?.length) && (
        <Rows label="Résultats d’Apple">
          {search.data?.map((show) => (
            <Offer key={show.url} show={show} emoji="🎙️" detail={show.publisher}>
              <SubscribeButton show={show} childIds={childIds} />
            </Offer>
          ))}
        </Rows>
      )}
    </Stack>
  );
}
