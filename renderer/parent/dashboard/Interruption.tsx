import { Alert, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIdentity, useInterruptions } from '../kit/keptForms.ts';

/** Leads back to the form that the relock closed. */
export function Interruption(): ReactNode {
  const identity = useIdentity();
  const address = useInterruptions((addresses) => addresses[identity]);
  const forget = (): void => useInterruptions.setState({ [identity]: undefined });
  if (!address) return null;
  return (
    <Alert
      role="status"
      radius="lg"
      py="sm"
      color="blue"
      withCloseButton
      closeButtonLabel="Masquer"
      onClose={forget}
    >
      <Group justify="space-between" gap="xs">
        L’espace parent s’est fermé pendant une saisie. Elle vous attend.
        <Button component={Link} to={address} size="xs" variant="default" onClick={forget}>
          Reprendre la saisie
        </Button>
      </Group>
    </Alert>
  );
}
