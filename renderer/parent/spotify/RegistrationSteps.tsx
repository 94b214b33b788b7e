import { Button, Code, Group, List } from '@mantine/core';
import { IconCopy, IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CALLBACK_PORT, redirectUriOn } from '#shared/spotify.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';

/** A label of Spotify's site, which is in English. */
function Label({ children }: { children: string }): ReactNode {
  return <strong lang="en">{children}</strong>;
}

export function RegistrationSteps(): ReactNode {
  const open = useAction('spotify.openDashboard');
  const copy = useAction('spotify.copy', { onSuccess: () => toast.success('Adresse copiée') });
  return (
    <List type="ordered" spacing="sm" size="sm">
      <List.Item>
        Ouvrez le site des développeurs Spotify et connectez-vous avec votre compte Premium.
        <Group mt={6}>
          <Button
            size="xs"
            variant="light"
            leftSection={<IconExternalLink size="1rem" />}
            onClick={() => open.mutate()}
          >
            Ouvrir le site de Spotify
          </Button>
        </Group>
      </List.Item>
      <List.Item>
        Cliquez sur <Label>Create app</Label>, puis indiquez «&nbsp;Ritournelle&nbsp;» comme nom et comme
        description.
      </List.Item>
      <List.Item>
        Dans <Label>Redirect URIs</Label>, collez cette adresse, puis cliquez sur <Label>Add</Label>.
        <Group mt={6} gap="xs">
          <Code fz="sm">{redirectUriOn(CALLBACK_PORT)}</Code>
          <Button
            size="xs"
            variant="light"
            leftSection={<IconCopy size="1rem" />}
            onClick={() => copy.mutate({ what: 'redirectUri' })}
          >
            Copier l’adresse
          </Button>
        </Group>
      </List.Item>
      <List.Item>
        Cochez <Label>Web API</Label> et <Label>Web Playback SDK</Label>, puis cliquez sur <Label>Save</Label>
        .
      </List.Item>
      <List.Item>
        Si un autre compte doit servir à écouter, ajoutez son e-mail dans <Label>User Management</Label>.
      </List.Item>
      <List.Item>
        Copiez le <Label>Client ID</Label> de l’application, et collez-le ci-dessous.
      </List.Item>
    </List>
  );
}
