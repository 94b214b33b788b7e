import { Alert, Button, Checkbox, Group, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { Form } from '../../ui/Form.tsx';
import { PasswordField } from '../../ui/PasswordField.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';

export function SignIn(): ReactNode {
  const expired = useSearchParams()[0].get('expired') === 'true';
  const hasChildren = useSession((session) => session.hasChildren);
  const navigate = useNavigate();
  const form = useForm({ initialValues: { email: '', password: '', remember: false } });
  const signIn = useAction('session.signIn', {
    form,
    errorTitle: 'Erreur de connexion',
    onSuccess(_, { remember }) {
      toast.success(
        'Connexion réussie',
        remember ? 'Vous êtes connecté pour 30 jours !' : 'Vous êtes maintenant connecté !',
      );
      return navigate('/dashboard', { replace: true });
    },
  });

  return (
    <PublicCard
      title="Connexion parent"
      footer={
        <>
          <TextLink to="/signup-parent">Créer un compte</TextLink>
          {hasChildren && <TextLink to="/login-enfant">Accès enfant</TextLink>}
        </>
      }
    >
      {expired && (
        <Alert color="orange" title="Session expirée">
          Votre session a expiré pour des raisons de sécurité. Veuillez vous reconnecter.
        </Alert>
      )}
      <Form onSubmit={form.onSubmit((values) => signIn.mutate(values))}>
        <TextInput label="E-mail" type="email" autoFocus {...form.getInputProps('email')} />
        <PasswordField label="Mot de passe" {...form.getInputProps('password')} />
        <Checkbox
          label="Se souvenir de moi (30 jours)"
          {...form.getInputProps('remember', { type: 'checkbox' })}
        />
        <Button type="submit" size="md" disabled={signIn.isPending}>
          {signIn.isPending ? 'Connexion...' : 'Se connecter'}
        </Button>
        <Group justify="center">
          <TextLink to="/forgot-password">Mot de passe oublié ?</TextLink>
        </Group>
      </Form>
    </PublicCard>
  );
}
