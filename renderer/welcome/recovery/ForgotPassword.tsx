import { Button, Code, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { createSearchParams, useNavigate } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { useInKiosk } from '../../core/session.ts';
import { Form } from '../../ui/Form.tsx';
import { GuardedPasswordField } from '../../ui/PasswordField.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';

export function ForgotPassword(): ReactNode {
  const navigate = useNavigate();
  const KeyField = useInKiosk() ? GuardedPasswordField : TextInput;
  const form = useForm({ initialValues: { email: '', recoveryKey: '' } });
  const start = useAction('recovery.start', {
    form,
    errorTitle: 'Erreur',
    onSuccess: ({ token }) =>
      navigate(`/new-password?${createSearchParams({ token, type: 'recovery' }).toString()}`),
  });

  return (
    <PublicCard
      title="Mot de passe oublié"
      description="Munissez-vous de la clé de secours reçue à la création de votre compte."
      footer={<TextLink to="/login-parent">Retour à la connexion</TextLink>}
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
        Clé perdue ? Un autre parent du foyer peut changer votre mot de passe dans ses paramètres. En dernier
        recours, un administrateur de l’ordinateur lance Ritournelle avec l’option{' '}
        <Code display="inline-block">--reset-password</Code>.
      </Text>
    </PublicCard>
  );
}
