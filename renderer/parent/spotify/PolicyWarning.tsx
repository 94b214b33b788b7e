import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function PolicyWarning(): ReactNode {
  return (
    <Alert
      role="note"
      color="orange"
      icon={<IconAlertTriangle />}
      title="Spotify interdit les applications destinées aux enfants"
    >
      <Text size="sm">
        Son règlement pour les développeurs ne prévoit pas d’exception pour les familles. En l’utilisant avec
        Ritournelle,{' '}
        <strong>vous risquez de perdre votre accès développeur, voire votre compte Spotify</strong>.
        Ritournelle n’a aucun lien avec Spotify, et fonctionne très bien avec vos seuls fichiers.
      </Text>
      <Text size="sm" mt="xs">
        Ce règlement interdit aussi de mêler Spotify aux contenus d’un autre service, ce que fait Ritournelle
        si vous ajoutez des podcasts. Aucun podcast n’est recopié dans vos playlists Spotify.
      </Text>
    </Alert>
  );
}
