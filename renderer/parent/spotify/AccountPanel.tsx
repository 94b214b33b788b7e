import { Alert, Badge, Button, Group, Text, ThemeIcon } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconBrandSpotify } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SpotifyStatus } from '#shared/spotify.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Panel } from '../../ui/Panel.tsx';

interface Props {
  status: SpotifyStatus;
  account: NonNullable<SpotifyStatus['account']>;
  onRenew: () => void;
}

export function AccountPanel({ status, account, onRenew }: Props): ReactNode {
  const connected = status.connection === 'connected';
  const answers = connected && !status.lockedUntil;
  const check = useCall('spotify.check', undefined, { enabled: answers, retry: false });
  const problem = answers ? check.error : null;
  const disconnect = useAction('spotify.disconnect', {
    errorTitle: 'Impossible de déconnecter Spotify.',
    onSuccess: () => toast.success('Spotify déconnecté'),
  });

  function confirmDisconnect(): void {
    modals.openConfirmModal({
      title: 'Déconnecter Spotify\u00a0?',
      children: (
        <Text size="sm">
          La connexion et les données de ce compte seront effacées de l’ordinateur. Vos playlists, favoris et
          autorisations restent, en gris, et reviendront si vous le reconnectez.
        </Text>
      ),
      labels: { confirm: 'Déconnecter', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => disconnect.mutate(),
    });
  }

  return (
    <Panel
      title="Votre compte"
      actions={
        <>
          {connected && (
            <Button variant="default" onClick={onRenew}>
              Renouveler
            </Button>
          )}
          <Button variant="light" color="red" loading={disconnect.isPending} onClick={confirmDisconnect}>
            Déconnecter
          </Button>
        </>
      }
    >
      <Group wrap="nowrap">
        <ThemeIcon size="xl" radius="xl" variant="light">
          <IconBrandSpotify />
        </ThemeIcon>
        <div>
          <Group gap="xs">
            <Text fw={700}>{account.name}</Text>
            <Badge color={connected && !problem ? 'leaf' : 'orange'}>
              {!connected ? 'Non connecté' : problem ? 'Ne répond pas' : 'Connecté'}
            </Badge>
          </Group>
          <Text size="sm" c="dimmed">
            {connected
              ? `À renouveler avant le ${new Date(account.renewBy).toLocaleDateString('fr-FR', { dateStyle: 'long' })}`
              : 'La connexion a expiré. Reconnectez Spotify ci-dessous.'}
          </Text>
        </div>
      </Group>
      {problem && <Alert color="red">{problem.message}</Alert>}
      {!account.inKeychain && (
        <Alert color="orange" title="Connexion non mémorisée">
          Ritournelle n’a pas accès au trousseau de cet ordinateur&nbsp;: il faut reconnecter Spotify à chaque
          démarrage. Les tests de la page «&nbsp;Diagnostics&nbsp;» en donnent la cause et le remède.
        </Alert>
      )}
    </Panel>
  );
}
