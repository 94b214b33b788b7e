import { Avatar, Badge, Button, Group, Switch, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ParentSummary } from '#shared/accounts.ts';
import type { SignedInParent } from '#shared/session.ts';
import { ofName } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { RemoveParentDialog } from './RemoveParentDialog.tsx';
import { SetPasswordDialog } from './SetPasswordDialog.tsx';

interface Props {
  parent: ParentSummary;
  me: SignedInParent;
  /** The only parent can neither leave nor give up being admin. */
  alone: boolean;
}

export function ParentRow({ parent, me, alone }: Props): ReactNode {
  const { id: parentId, firstName, lastName, email, admin, canSignIn } = parent;
  const [dialog, setDialog] = useState<'password' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const setAdmin = useAction('parents.setAdmin', { errorTitle: 'Impossible de changer ce rôle' });
  const isMe = parentId === me.parentId;
  const manages = me.admin && !alone;

  return (
    <Group role="group" aria-label={email} gap="sm">
      <Avatar name={`${firstName} ${lastName}`} color="leaf" aria-hidden />
      <Text component="div" flex="1 1 10rem" fw={700}>
        {firstName} {lastName} {isMe && '(vous)'}
        <Text size="sm" c="dimmed">
          {email}
          {!canSignIn && ' · sans mot de passe, ne peut pas se connecter'}
        </Text>
      </Text>
      {!isMe && (
        <Button variant="subtle" size="compact-sm" onClick={() => setDialog('password')}>
          Réinitialiser son mot de passe
        </Button>
      )}
      {manages ? (
        <>
          <Switch
            label="Administrateur"
            checked={admin}
            onChange={() => setAdmin.mutate({ parentId, admin: !admin })}
          />
          <Button variant="subtle" size="compact-sm" color="red" onClick={() => setDialog('remove')}>
            Retirer
          </Button>
        </>
      ) : (
        admin && <Badge>Administrateur</Badge>
      )}
      {dialog === 'password' && (
        <SetPasswordDialog
          title={`Réinitialiser le mot de passe ${ofName(firstName)}`}
          parentId={parentId}
          onClose={close}
        />
      )}
      {dialog === 'remove' && <RemoveParentDialog parent={parent} onClose={close} />}
    </Group>
  );
}
