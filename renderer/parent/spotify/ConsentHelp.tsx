import { Alert, Code, List } from '@mantine/core';
import type { ReactNode } from 'react';
import { CALLBACK_PORT, redirectUriOn } from '#shared/spotify.ts';

/** Spotify may tell of a mistake only in the browser, after its login page, and then never comes back to us. */
export function ConsentHelp(): ReactNode {
  return (
    <Alert role="note" color="gray" ta="start" title="Le navigateur affiche une erreur&nbsp;?">
      <List size="sm" spacing="xs">
        <List.Item>
          <Code lang="en">client_id: Invalid</Code> ou <Code lang="en">Invalid client</Code>&nbsp;: le Client
          ID est mal copié. Annulez, puis collez-le de nouveau.
        </List.Item>
        <List.Item>
          <Code lang="en">redirect_uri</Code> ou <Code lang="en">redirect URI</Code>&nbsp;: sur le site des
          développeurs Spotify, enregistrez exactement <Code>{redirectUriOn(CALLBACK_PORT)}</Code>. Si c’est
          déjà fait, un autre programme occupe cette adresse&nbsp;: redémarrez l’ordinateur.
        </List.Item>
      </List>
    </Alert>
  );
}
