import { Alert, Button, Code, Stack } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { SpotifyStatus } from '#shared/spotify.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { AccountPanel } from './AccountPanel.tsx';
import { ChildSpacePanel } from './ChildSpacePanel.tsx';
import { OutputPanel } from './OutputPanel.tsx';
import { SetUp } from './SetUp.tsx';
import { SoundTestPanel } from './SoundTestPanel.tsx';

function Panels({ status }: { status: SpotifyStatus }): ReactNode {
  const [renewing, setRenewing] = useState(false);
  const { account, connection } = status;
  const connected = connection === 'connected';
  return (
    <>
      {account && <AccountPanel status={status} account={account} onRenew={() => setRenewing(true)} />}
      {connected && !renewing ? (
        <>
          <SoundTestPanel status={status} />
          <ChildSpacePanel status={status} />
          <OutputPanel status={status} />
        </>
      ) : (
        <>
          <SetUp knownClientId={status.clientId} onCancel={connected ? () => setRenewing(false) : null} />
          {status.childSpace && <ChildSpacePanel status={status} />}
        </>
      )}
    </>
  );
}

export function SpotifyPage(): ReactNode {
  const [query] = useSearchParams();
  const status = useCall('spotify.status');
  const onboarding = query.get('from') === 'onboarding';
  const lockedUntil = status.data?.lockedUntil;

  return (
    <Page
      title="Connexion Spotify"
      description="Ajoutez le catalogue de Spotify à votre musique, avec votre compte Premium."
      actions={
        <Button
          component={Link}
          to={onboarding ? '/onboarding' : '/dashboard'}
          variant="default"
          leftSection={<IconArrowLeft size="1.125rem" />}
        >
          {onboarding ? 'Retour à la configuration' : 'Retour au tableau de bord'}
        </Button>
      }
    >
      <Stack gap="lg">
        {lockedUntil && (
          <Alert color="orange" title="Spotify est en pause">
            Spotify a reçu trop de demandes, et en refuse certaines. Reprise le{' '}
            {new Date(lockedUntil).toLocaleString('fr-FR', { dateStyle: 'long', timeStyle: 'short' })}.
          </Alert>
        )}
        <Loaded query={status} errorTitle="Impossible de lire l’état de Spotify">
          {(loaded) => <Panels status={loaded} />}
        </Loaded>
        {query.get('debug') === '1' && (
          <Panel title="Informations de débogage">
            <Code block>{JSON.stringify(status.data, null, 2)}</Code>
          </Panel>
        )}
      </Stack>
    </Page>
  );
}
