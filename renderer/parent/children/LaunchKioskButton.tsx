import { Button, List, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { isSounding, useWaitingPlayer } from '../../player/waiting.ts';

const errorTitle = 'Impossible de lancer l’espace enfant';

/** Locks the app on the picker, or on the screen of a child who is still listening. Shows nothing until a child exists. */
export function LaunchKioskButton(): ReactNode {
  const hasChildren = useSession((session) => session.hasChildren);
  const listening = useWaitingPlayer(({ player }) => isSounding(player));
  const lock = useAction(listening ? 'lock.handBack' : 'lock.engage', { errorTitle });
  const launch = useAction('lock.isFirst', {
    errorTitle,
    onSuccess: (first) => (first ? warnThen(() => lock.mutate()) : lock.mutate()),
  });
  if (!hasChildren) return null;
  return (
    <Button leftSection={<IconLock size="1.125rem" />} onClick={() => launch.mutate()}>
      Lancer l'espace enfant
    </Button>
  );
}

function warnThen(onConfirm: () => void): void {
  modals.openConfirmModal({
    title: 'Avant de verrouiller',
    size: 'lg',
    labels: { confirm: 'Verrouiller', cancel: 'Annuler' },
    onConfirm,
    children: <LockWarning />,
  });
}

/** What a parent is told before the first lock. */
export function LockWarning(): ReactNode {
  return (
    <>
      <Text mb="sm">
        Ritournelle va occuper tout l’écran, et le reprendra même après un redémarrage de l’application.
      </Text>
      <List spacing="xs">
        <List.Item>Pour en sortir : « Espace parent », puis votre mot de passe.</List.Item>
        <List.Item>
          Aucune application ne peut bloquer tous les raccourcis du système, comme Ctrl+Alt+Suppr. Une session
          de l’ordinateur réservée aux enfants, sans droits d’administrateur, limite ce qu’ils peuvent en
          faire.
        </List.Item>
      </List>
    </>
  );
}
