import { Alert, Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconBrandSpotify, IconBulb } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { PolicyWarning } from './PolicyWarning.tsx';
import { RegistrationSteps } from './RegistrationSteps.tsx';
import { type FormDrawer, useKeptForm } from '../kit/keptForms.ts';

const drawer: FormDrawer<{ policyRead: boolean; clientId: string }> = new Map();

interface Props {
  knownClientId: string | null;
  onCancel: (() => void) | null;
}

export function SetUp({ knownClientId, onCancel }: Props): ReactNode {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const [guided, setGuided] = useState(knownClientId === null);
  const form = useKeptForm(drawer, { policyRead: false, clientId: knownClientId ?? '' });
  const connect = useAction('spotify.connect', {
    form: {
      getValues: form.getValues,
      setFieldError(field, message) {
        form.setFieldError(field, message);
        // The box to tick may be far above the button.
        form.getInputNode(field)?.focus();
      },
    },
    errorTitle: 'Erreur de connexion: Impossible de se connecter à Spotify.',
    onSuccess: () =>
      navigate(`/parent/callback?${new URLSearchParams({ next: pathname + search }).toString()}`),
  });

  return (
    <form noValidate onSubmit={form.onSubmit((values) => connect.mutate(values))}>
      <Stack gap="lg">
        <Panel title="1. À savoir avant de commencer">
          <PolicyWarning />
          <Alert role="note" color="blue" icon={<IconBulb />} title="Réservez un compte à cet ordinateur">
            Un compte Spotify ne joue qu’à un endroit à la fois&nbsp;: votre téléphone et les enfants se
            couperaient la musique. Avec un abonnement Famille, prenez une place libre, activez son filtre de
            contenu explicite et désactivez sa lecture automatique.
          </Alert>
          <Checkbox
            label="J’ai lu cet avertissement et j’accepte ce risque"
            {...form.getInputProps('policyRead', { type: 'checkbox' })}
          />
        </Panel>

        <Panel
          title="2. Déclarer Ritournelle à Spotify"
          description={
            guided
              ? 'Une seule fois pour toute la famille. Comptez cinq minutes.'
              : 'C’est déjà fait pour votre famille.'
          }
          actions={
            !guided && (
              <Button variant="subtle" onClick={() => setGuided(true)}>
                Revoir les étapes
              </Button>
            )
          }
        >
          {guided && <RegistrationSteps />}
          <TextInput
            label="Client ID"
            description="32 chiffres et lettres. Le «&nbsp;Client secret&nbsp;» ne sert pas."
            maw="28rem"
            spellCheck={false}
            autoComplete="off"
            {...form.getInputProps('clientId')}
          />
        </Panel>

        <Panel title="3. Donner votre accord">
          <Text size="sm">
            Votre navigateur va s’ouvrir sur Spotify. Ritournelle ne voit jamais votre mot de passe. Nous
            testerons ensuite le son.
          </Text>
          <Group>
            <Button
              type="submit"
              loading={connect.isPending}
              leftSection={<IconBrandSpotify size="1.25rem" />}
            >
              Connecter Spotify
            </Button>
            {onCancel && (
              <Button variant="default" onClick={onCancel}>
                Annuler
              </Button>
            )}
          </Group>
        </Panel>
      </Stack>
    </form>
  );
}
