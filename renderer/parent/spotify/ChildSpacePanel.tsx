import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SpotifyStatus } from '#shared/spotify.ts';
import { useAction } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { PolicyWarning } from './PolicyWarning.tsx';

export function ChildSpacePanel({ status }: { status: SpotifyStatus }): ReactNode {
  const set = useAction('spotify.setChildSpace', { errorTitle: 'Impossible de sauvegarder les paramètres.' });
  const connected = status.connection === 'connected';
  return (
    <Panel title="Espace enfant">
      <Switch
        label="Autoriser Spotify dans l’espace enfant"
        description={
          connected
            ? 'Pour les enfants qui écoutent avec votre compte. Leur filtre et leur temps d’écoute s’appliquent.'
            : 'Tant que c’est activé, les enfants sont invités à vous demander de reconnecter Spotify.'
        }
        checked={status.childSpace}
        onChange={({ currentTarget }) => set.mutate({ enabled: currentTarget.checked })}
      />
      {connected && <PolicyWarning />}
    </Panel>
  );
}
