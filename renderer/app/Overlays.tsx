import '@mantine/notifications/styles.layer.css';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { identityOf } from '#shared/session.ts';
import { useSession } from '../core/session.ts';
import { TOASTS } from '../core/toast.ts';

/** Toasts and confirmation dialogs. A dialog never outlives the session in which it was opened. */
export function Overlays(): ReactNode {
  const who = useSession((session) => session.who);
  return (
    <>
      {/* In the kiosk, the bottom of the screen is the player's. */}
      <Notifications
        position={who.role === 'child' ? 'top-center' : 'bottom-right'}
        limit={TOASTS.visible}
        autoClose={TOASTS.lastsMs}
      />
      <ModalsProvider key={identityOf(who)} labels={{ confirm: 'Confirmer', cancel: 'Annuler' }} />
    </>
  );
}
