import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useIdle } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { ACCOUNT_ERRORS, KIOSK_SECRETS } from '#shared/accounts.ts';
import { hasCode } from '#shared/errors.ts';
import { call } from '../../core/bridge.ts';
import { reportError } from '../../core/errors.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { useInKiosk } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { Form } from '../../ui/Form.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { isNewPasswordReady, NewPasswordFields } from '../../ui/NewPasswordFields.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';

function useCancelOnLeaving(token: string): void {
  useEffect(
    () => () => {
      // React also runs a clean-up in development, with the page still there.
      if (!location.href.includes(token)) call('recovery.cancel', { token }).catch(reportError);
    },
    [token],
  );
}

export function NewPassword(): ReactNode {
  const [query] = useSearchParams();
  const token = query.get('type') === 'recovery' ? (query.get('token') ?? '') : '';
  const valid = useCall('recovery.isTokenValid', { token }, { staleTime: 0 });
  useCancelOnLeaving(token);
  const inKiosk = useInKiosk();
  const abandoned = useIdle(KIOSK_SECRETS.resetPage, { initialState: false, events: ['input'] });
  const navigate = useNavigate();
  const form = useForm({ initialValues: { newPassword: '', repeated: '' } });
  const finish = useAction('recovery.finish', {
    form,
    errorTitle: 'Erreur',
    onSuccess() {
      toast.success('Mot de passe modifié', 'Votre clé de secours a servi : en voici une nouvelle.');
      return navigate('/email-confirmation', { replace: true });
    },
  });
  const back = <TextLink to="/login-parent">Retour à la connexion</TextLink>;

  if (inKiosk && abandoned) return <Navigate to="/" replace />;
  if (valid.isPending) return <Loading />;
  // Success spends the token, a moment before the next screen shows.
  if (finish.isIdle ? !valid.data : hasCode(finish.error, 'NOT_FOUND')) {
    return (
      <PublicCard title="Lien invalide" description={ACCOUNT_ERRORS.invalidLink} footer={back}>
        <Button component={Link} to="/forgot-password" size="md">
          Demander un nouveau lien
        </Button>
      </PublicCard>
    );
  }
  return (
    <PublicCard title="Choisissez un mot de passe" footer={back}>
      <Form onSubmit={form.onSubmit(({ newPassword }) => finish.mutate({ token, newPassword }))}>
        <NewPasswordFields values={form.values} field={form.getInputProps} />
        <Button
          type="submit"
          size="md"
          disabled={!isNewPasswordReady(form.values)}
          loading={finish.isPending}
        >
          Enregistrer
        </Button>
      </Form>
    </PublicCard>
  );
}
