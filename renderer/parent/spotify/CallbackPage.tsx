import { Button, Card, Center, Group, Loader, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconCheck, IconX } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { CALLBACK_DELAY } from '#shared/spotify.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import classes from './CallbackPage.module.css';
import { ConsentHelp } from './ConsentHelp.tsx';

const SET_UP = '/spotify-connect';

interface StateProps {
  sign: ReactNode;
  title: string;
  message: string;
  children?: ReactNode;
  help?: ReactNode;
}

function State({ sign, title, message, children, help }: StateProps): ReactNode {
  return (
    <Center component="main" className={classes.page}>
      <Card padding="xl" className={classes.card}>
        <Stack align="center" aria-live="polite">
          {sign}
          <Title order={1} size="h3">
            {title}
          </Title>
          <Text>{message}</Text>
          <Group justify="center">{children}</Group>
          {help}
        </Stack>
      </Card>
    </Center>
  );
}

function Leave({ to, afterMs }: { to: string; afterMs: number }): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate(to, { replace: true }), afterMs);
    return () => clearTimeout(timer);
  }, [navigate, to, afterMs]);
  return null;
}

/** Follows the consent that the parent is giving in their browser. */
export function CallbackPage({ leavesOnError = false }: { leavesOnError?: boolean }): ReactNode {
  const navigate = useNavigate();
  const next = useSearchParams()[0].get('next');
  const back = next ?? SET_UP;
  const query = useCall('spotify.consent', undefined, { staleTime: 0 });
  const copy = useAction('spotify.copy', {
    onSuccess: () => toast.success('Lien copié', 'Collez-le dans votre navigateur.'),
  });
  const cancel = useAction('spotify.cancelConsent', { onSuccess: () => navigate(back, { replace: true }) });
  const consent = query.data;

  // What is cached is the outcome of the attempt before.
  if (!query.isFetchedAfterMount || consent?.state === 'waiting') {
    return (
      <State
        sign={<Loader size="lg" />}
        title="Connexion à Spotify…"
        message="Donnez votre accord dans le navigateur qui vient de s’ouvrir, puis revenez ici."
        help={<ConsentHelp />}
      >
        <Button variant="light" onClick={() => copy.mutate({ what: 'consentUrl' })}>
          Rien ne s’ouvre&nbsp;? Copier le lien
        </Button>
        <Button variant="default" onClick={() => cancel.mutate()}>
          Annuler
        </Button>
      </State>
    );
  }

  const connected = consent?.state === 'connected';
  const sign = (
    <ThemeIcon size="3.5rem" radius="xl" color={connected ? 'leaf' : 'red'}>
      {connected ? <IconCheck size="2rem" /> : <IconX size="2rem" />}
    </ThemeIcon>
  );
  if (connected) {
    return (
      <State sign={sign} title="Connexion réussie" message="Votre compte Spotify est connecté.">
        <Leave to={next ?? '/dashboard'} afterMs={CALLBACK_DELAY.successMs} />
      </State>
    );
  }
  const failure = consent?.state === 'failed' ? consent.failure : query.error;
  return (
    <State
      sign={sign}
      title="Erreur de connexion"
      message={failure?.message ?? "Code d'autorisation manquant"}
    >
      <Button component={Link} to={back} replace>
        Réessayer
      </Button>
      {leavesOnError && <Leave to={back} afterMs={CALLBACK_DELAY.errorMs} />}
    </State>
  );
}

export function OlderCallbackPage(): ReactNode {
  return <CallbackPage leavesOnError />;
}
