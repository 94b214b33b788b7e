import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { Form } from '../../ui/Form.tsx';
import { PasswordField } from '../../ui/PasswordField.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';

/** Remember-me knows which parent it was, but not that they are the one who opened the app. */
export function ConfirmParent(): ReactNode {
  const parent = useParent();
  const form = useForm({ initialValues: { password: '' } });
  const confirm = useAction('session.confirm', { form, errorTitle: 'Erreur de connexion' });
  if (!parent || parent.confirmed) return <Navigate to="/dashboard" replace />;

  return (
    <PublicCard
      title={`Bonjour ${parent.firstName}`}
      description="Des enfants utilisent cet ordinateur : saisissez votre mot de passe pour continuer."
      footer={
        <>
          <TextLink to="/forgot-password">Mot de passe oublié ?</TextLink>
          <TextLink to="/login-parent">Changer de compte</TextLink>
          <TextLink to="/login-enfant">Accès enfant</TextLink>
        </>
      }
    >
      <Form onSubmit={form.onSubmit((values) => confirm.mutate(values))}>
        <PasswordField label="Mot de passe" autoFocus {...form.getInputProps('password')} />
        <Button type="submit" size="md" loading={confirm.isPending}>
          Continuer
        </Button>
      </Form>
    </PublicCard>
  );
}
