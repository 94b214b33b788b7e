import { Alert, Button, Checkbox, Radio, Stack, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SpotifyStatus } from '#shared/spotify.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';

const THIS_COMPUTER = 'this-computer';

export function OutputPanel({ status: { device } }: { status: SpotifyStatus }): ReactNode {
  // Each look costs quota, so it waits to be asked for.
  const found = useCall('spotify.devices', undefined, { enabled: false, retry: false });
  const choose = useAction('spotify.chooseOutput', {
    errorTitle: 'Impossible de sauvegarder les paramètres.',
  });
  const others = found.data?.filter(({ id }) => id !== device?.id) ?? [];
  const devices = [...(device ? [device] : []), ...others].toSorted((a, b) =>
    a.name.localeCompare(b.name, 'fr'),
  );

  function pick(value: string): void {
    const picked = devices.find(({ id }) => id === value);
    choose.mutate({ device: picked ? { ...picked, forChildren: false } : null });
  }

  return (
    <Panel
      title="Sortie du son"
      actions={
        <Button
          variant="default"
          leftSection={<IconRefresh size="1.125rem" />}
          loading={found.isFetching}
          onClick={() => void found.refetch()}
        >
          Chercher des appareils
        </Button>
      }
    >
      <Radio.Group label="Où jouer Spotify&nbsp;?" value={device?.id ?? THIS_COMPUTER} onChange={pick}>
        <Stack gap="xs" mt="xs">
          <Radio
            value={THIS_COMPUTER}
            label="Cet ordinateur (recommandé)"
            description="Ritournelle coupe le son à l’heure, même sans internet. Il faut Microsoft Edge ou Google Chrome."
          />
          {devices.map(({ id, name }) => (
            <Radio key={id} value={id} label={name} description="Appareil Spotify Connect" />
          ))}
        </Stack>
      </Radio.Group>
      {found.data?.length === 0 && (
        <Text role="status" size="sm" c="dimmed">
          Aucun appareil trouvé. Allumez-le, jouez-y un titre depuis l’application Spotify, puis cherchez de
          nouveau.
        </Text>
      )}
      {found.error && <Alert color="red">{found.error.message}</Alert>}
      {device && (
        <Checkbox
          label="Utiliser aussi cet appareil pour les enfants, malgré le risque"
          description="Si internet ou Ritournelle s’arrête, l’appareil continue de jouer, et Spotify peut enchaîner sur n’importe quel titre, même explicite. L’application Spotify d’un téléphone ou d’un ordinateur peut rester muette pour un enfant. Un enfant au niveau strict écoute toujours sur cet ordinateur."
          checked={device.forChildren}
          onChange={({ currentTarget }) =>
            choose.mutate({ device: { ...device, forChildren: currentTarget.checked } })
          }
        />
      )}
    </Panel>
  );
}
