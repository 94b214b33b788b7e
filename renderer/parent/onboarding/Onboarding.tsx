import { Button, Stepper, Text } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';
import { useParent, useSession } from '../../core/session.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';
import { MusicalProfileForm } from './MusicalProfileForm.tsx';
import { MusicStep } from './MusicStep.tsx';
import { useFinishOnboarding } from './useFinishOnboarding.ts';

export function Onboarding(): ReactNode {
  const parent = useParent();
  const hasChildren = useSession((session) => session.hasChildren);
  const profile = useCall('profile.get');
  const spotify = useCall('spotify.status');
  if (!parent || parent.onboardingCompleted) return <Navigate to="/dashboard" replace />;
  const connected = spotify.data?.connection === 'connected';

  return (
    <PublicCard
      wide
      title={`Bienvenue, ${parent.firstName} !`}
      footer={<TextLink to="/dashboard">Terminer plus tard</TextLink>}
    >
      {spotify.isPending ? (
        <Loading />
      ) : (
        <Loaded query={profile} errorTitle="Impossible de charger votre profil">
          {({ musicChosen, birthDate, preferredStyles }) => (
            <Steps
              connected={connected}
              done={[connected || musicChosen, birthDate !== null && preferredStyles.length > 0, hasChildren]}
            />
          )}
        </Loaded>
      )}
    </PublicCard>
  );
}

function Steps({ done, connected }: { done: boolean[]; connected: boolean }): ReactNode {
  const [revisited, setRevisited] = useState<number | null>(null);
  const firstToDo = done.indexOf(false);
  const moveOn = (): void => setRevisited(null);
  if (firstToDo === -1) return <Finish />;

  return (
    <Stepper
      active={revisited ?? firstToDo}
      onStepClick={setRevisited}
      allowNextStepsSelect={false}
      size="sm"
    >
      <Stepper.Step label="Musique">
        <MusicStep connected={connected} onDone={moveOn} />
      </Stepper.Step>
      <Stepper.Step label="Profil musical">
        <Text c="dimmed" mb="md">
          Il sert à faire découvrir à vos enfants ce que vous écoutiez à leur âge.
        </Text>
        <MusicalProfileForm submitLabel="Continuer" onSaved={moveOn} />
      </Stepper.Step>
      <Stepper.Step label="Enfants">
        <Text c="dimmed" mb="md">
          Chaque enfant a son avatar, son code, son temps d’écoute et sa musique.
        </Text>
        <Button
          component={Link}
          to="/children?onboarding=true"
          size="md"
          fullWidth
          leftSection={<IconUserPlus size={20} />}
        >
          Ajouter un enfant
        </Button>
      </Stepper.Step>
    </Stepper>
  );
}

function Finish(): ReactNode {
  const { mutate: finish, isError } = useFinishOnboarding();
  useEffect(() => finish(), [finish]);
  return isError ? <Button onClick={() => finish()}>Réessayer</Button> : <Loading />;
}
