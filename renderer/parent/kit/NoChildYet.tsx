import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '../../ui/EmptyState.tsx';

export function NoChildYet(): ReactNode {
  return (
    <EmptyState emoji="🧸" title="Aucun profil enfant">
      <Button component={Link} to="/children" variant="light">
        Créer un profil
      </Button>
    </EmptyState>
  );
}
