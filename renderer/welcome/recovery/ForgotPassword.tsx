import { Button, Code, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useIdle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { createSearchParams, Link, Navigate, useNavigate } from 'react-router-dom';
import { MINUTE } from '#shared/calendar.ts';
import { useAction } from '../../core/queries.ts';
import { useInKiosk } from '../../core/session.ts';
import { Form } from '../../ui/Form.tsx';
import { GuardedPasswordField } from '../../ui/PasswordField.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';

/** A child may have opened it, and a parent may be fetching the key. */
const LEFT_AFTER_MS = MINUTE;

export function ForgotPassword(): ReactNode {
  const navigate = useNavigate();
  const inKiosk = useInKiosk();
  const abandoned = useIdle(LEFT_AFTER_MS, { initialState: false, events: ['input'] });
  const KeyField = inKiosk ? GuardedPasswordField : TextInput;
  const form = useForm({ initialValues: { email: '', recoveryKey: '' } });
  const start = useAction('recovery.start', {
    form,
    errorTitle: 'Erreur',
    onSuccess: ({ token }) =>
      navigate(`/new-password?${createSearchParams({ token, type: 'recovery' }).toString()}`),
  });

  if (inKiosk && abandoned) return <Navigate to="/login-enfant" replace />;
  return (
    <PublicCard
      title="Mot de passe oublié"
      description="Munissez-vous de la clé de secours reçue à la création de votre compte."
      footer={
        inKiosk ? (
          <Button
            component={Link}
            to="/login-enfant"
            size="xl"
            variant="light"
            leftSection={<span aria-hidden>🎵</span>}
          >
            Retour à la musique
          </Button>
        ) : (
          <TextLink to="/login-parent">Retour à la connexion</TextLink>
        )
      }
    >
      <Form onSubmit={form.onSubmit((values) => start.mutate(values))}>
        <TextInput label="E-mail" type="email" autoFocus {...form.getInputProps('email')} />
        <KeyField
          label="Clé de secours"
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
          autoComplete="off"
          {...form.getInputProps('recoveryKey')}
        />
        <Button type="submit" size="md" loading={start.isPending}>
          Continuer
        </Button>
      </Form>
      <Text size="sm" c="dimmed">
        Clé perdue ? Un autre parent du foyer peut changer votre mot de passe dans ses paramètres.{' '}
        {inKiosk ? (
          'Sinon, suivez le guide des parents.'
        ) : (
          <>
            En dernier recours, un administrateur de l’ordinateur lance Ritournelle avec l’option{' '}
            <Code display="inline-block">--reset-password</Code>.
          </>
        )}
      </Text>
    </PublicCard>
  );
}
