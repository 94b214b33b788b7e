import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { Outlet } from 'react-router-dom';
import { ACCOUNT_ERRORS } from '#shared/accounts.ts';
import { useSession } from '../../core/session.ts';
import { Form } from '../../ui/Form.tsx';
import { PasswordField } from '../../ui/PasswordField.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';

/** A curtain for preview builds, not a lock. It steps aside once a family exists, so it never traps a parent. */
export function PreviewGate(): ReactNode {
  // Only a family's picker is drawn before main has answered.
  const hasFamily = useSession(({ app, hasParents }) => hasParents || app === null);
  const [admitted, setAdmitted] = useState(false);
  const form = useForm({
    initialValues: { password: '' },
    validate: {
      password: (typed) =>
        typed === import.meta.env.VITE_PREVIEW_PASSWORD ? null : ACCOUNT_ERRORS.wrongPassword,
    },
  });
  if (admitted || hasFamily) return <Outlet />;
  return (
    <PublicCard
      title="Ritournelle arrive !!"
      description="Saisissez le mot de passe pour accéder à l’avant-première."
    >
      <Form onSubmit={form.onSubmit(() => setAdmitted(true))}>
        <PasswordField
          aria-label="Mot de passe"
          placeholder="Mot de passe"
          autoFocus
          {...form.getInputProps('password')}
        />
        <Button type="submit">Accéder</Button>
      </Form>
    </PublicCard>
  );
}
