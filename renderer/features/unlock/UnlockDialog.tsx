import { Button, Group, Modal } from '@mantine/core';
import { useIdle } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { useSession } from '../../core/session.ts';
import { Form } from '../../ui/Form.tsx';
import { GuardedPasswordField } from '../../ui/PasswordField.tsx';
import { TextLink } from '../../ui/TextLink.tsx';
import { UnlockChoices } from './UnlockChoices.tsx';
import { useUnlockToken } from './useUnlockToken.ts';

const CLOSES_AFTER = MINUTE;
/** Above the kiosk's own drawers and dialogs. */
const Z_INDEX = 390;

export function UnlockDialog({ onClose }: { onClose: () => void }): ReactNode {
  const unlocked = useSession(({ locked, who }) => !locked && who.role !== 'child');
  const { form, check, checking, token } = useUnlockToken({ onExpired: onClose });
  const abandoned = useIdle(CLOSES_AFTER, { initialState: false });
  useEffect(() => {
    if (abandoned) onClose();
  }, [abandoned, onClose]);

  return (
    <Modal
      opened
      onClose={onClose}
      title="Espace parent"
      size={token ? '36rem' : '30rem'}
      yOffset="1rem"
      zIndex={Z_INDEX}
    >
      {token ? (
        <UnlockChoices password={token} onDone={onClose} />
      ) : (
        <Form onSubmit={form.onSubmit(check)}>
          <GuardedPasswordField
            size="md"
            label="Mot de passe"
            description="Celui de n’importe quel parent du foyer."
            data-autofocus
            {...form.getInputProps('password')}
          />
          <Button type="submit" size="md" loading={checking}>
            Déverrouiller
          </Button>
          <Group justify="space-around">
            <TextLink to="/forgot-password">Mot de passe oublié ?</TextLink>
            {unlocked && <TextLink to="/login-parent">Connexion par e-mail</TextLink>}
          </Group>
        </Form>
      )}
    </Modal>
  );
}
