import { type ReactNode, useEffect } from 'react';
import { Button, Center, Group } from '@mantine/core';
import { useNavigate, useRouteError } from 'react-router-dom';
import { EmptyState } from '../ui/EmptyState.tsx';
import { UnlockButton } from '../features/unlock/UnlockButton.tsx';
import { useSession } from '../core/session.ts';

export function ErrorScreen(): ReactNode {
  const error = useRouteError();
  const navigate = useNavigate();
  const locked = useSession((session) => session.locked);
  useEffect(() => console.error(error), [error]);
  return (
    <Center component="main" mih="100vh">
      <EmptyState
        emoji="🎻"
        title="Une erreur est survenue"
        message="Cet écran n’a pas pu s’afficher. Rien n’est perdu."
      >
        <Group>
          <Button onClick={() => void navigate(location.pathname + location.search, { replace: true })}>
            Réessayer
          </Button>
          <Button variant="default" onClick={() => void navigate('/')}>
            Retour à l’accueil
          </Button>
        </Group>
        {locked && <UnlockButton />}
      </EmptyState>
    </Center>
  );
}
