import { Avatar, Menu, UnstyledButton } from '@mantine/core';
import { IconHome, IconLogout, IconSettings } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { askBeforeLeaving } from '../kit/unsaved.ts';

export function UserMenu(): ReactNode {
  const parent = useParent();
  const signOut = useAction('session.signOut', {
    errorTitle: 'Erreur de déconnexion',
    onSuccess: () => toast.success('Déconnexion', 'Vous avez été déconnecté avec succès.'),
  });
  const [initial = 'U'] = parent?.firstName || parent?.email || '';
  return (
    <Menu position="bottom-end" shadow="md" width="15rem" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <UnstyledButton aria-label="Menu utilisateur" bdrs="xl">
          <Avatar color="leaf" variant="filled">
            {initial.toUpperCase()}
          </Avatar>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label style={{ overflowWrap: 'anywhere' }}>{parent?.email}</Menu.Label>
        <Menu.Item component={Link} to="/dashboard" leftSection={<IconHome size="1rem" />}>
          Tableau de bord
        </Menu.Item>
        <Menu.Item component={Link} to="/settings" leftSection={<IconSettings size="1rem" />}>
          Paramètres
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item
          leftSection={<IconLogout size="1rem" />}
          onClick={() => askBeforeLeaving(() => signOut.mutate())}
        >
          Se déconnecter
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
