import { Button, Group, Stack } from '@mantine/core';
import { IconKey, IconLifebuoy, IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ParentRow } from './ParentRow.tsx';
import { RenewKeyDialog } from './RenewKeyDialog.tsx';
import { SetPasswordDialog } from './SetPasswordDialog.tsx';

export function AccountPanel(): ReactNode {
  const me = useParent();
  const parents = useCall('parents.list');
  const [dialog, setDialog] = useState<'password' | 'key' | null>(null);
  const close = (): void => setDialog(null);
  if (!me) return null;

  return (
    <Stack>
      <Panel title="Mon compte" description={me.email}>
        <Group gap="sm">
          <Button
            variant="light"
            leftSection={<IconKey size="1.125rem" />}
            onClick={() => setDialog('password')}
          >
            Changer mon mot de passe
          </Button>
          <Button
            variant="light"
            leftSection={<IconLifebuoy size="1.125rem" />}
            onClick={() => setDialog('key')}
          >
            Nouvelle clé de secours
          </Button>
        </Group>
      </Panel>
      <Panel
        title="Parents du foyer"
        description="Tous gèrent tous les enfants. Un administrateur gère aussi les parents et les classements."
        actions={
          <Button
            component={Link}
            to="/signup-parent"
            variant="light"
            leftSection={<IconUserPlus size="1.125rem" />}
          >
            Ajouter un parent
          </Button>
        }
      >
        <Loaded query={parents} errorTitle="Impossible de charger les parents">
          {(list) =>
            list.map((parent) => (
              <ParentRow key={parent.id} parent={parent} me={me} alone={list.length === 1} />
            ))
          }
        </Loaded>
      </Panel>
      {dialog === 'password' && (
        <SetPasswordDialog title="Changer mon mot de passe" parentId={me.parentId} onClose={close} />
      )}
      {dialog === 'key' && <RenewKeyDialog onClose={close} />}
    </Stack>
  );
}
