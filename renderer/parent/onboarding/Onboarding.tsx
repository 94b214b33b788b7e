import { Button, Stepper, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';
import { useParent, useSession } from '../../core/session.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { ChildrenStep } from './ChildrenStep.tsx';
import { FirstListenStep } from './FirstListenStep.tsx';
import { MusicalProfileForm } from './MusicalProfileForm.tsx';
import { MusicStep } from './MusicStep.tsx';
import { useFinishOnboarding } from './useFinishOnboarding.ts';

export function Onboarding(): ReactNode {
  const parent = useParent();
  const hasChildren = useSession((session) => session.hasChildren);
  const profile = useCall('profile.get');
  const spotify = useCall('spotify.status');
  const neverLocked = useCall('lock.isFirst');
  if (!parent || parent.onboardingCompleted) return <Navigate to="/dashboard" replace />;
  const connected = spotify.data?.connection === 'connected';

  return (
    <PublicCard
      wide="very"
      title={`Bienvenue, ${parent.firstName}\u00a0!`}
      footer={<TextLink to="/dashboard">Terminer plus tard</TextLink>}
    >
      {spotify.isPending || neverLocked.isPending ? (
        <Loading />
      ) : (
        <Loaded query={profile} errorTitle="Impossible de charger votre profil">
          {({ musicChosen, birthDate, preferredStyles, numberOfChildren }) => (
            <Steps
              connected={connected}
              expectedChildren={numberOfChildren ?? 1}
              done={[
                hasChildren,
                !neverLocked.data || connected || musicChosen,
                connected || musicChosen,
                birthDate !== null && preferredStyles.length > 0,
              ]}
            />
          )}
        </Loaded>
      )}
    </PublicCard>
  );
}

interface StepsProps {
  done: boolean[];
  connected: boolean;
  expectedChildren: number;
}

/** The children and their first story come first; the rest can wait for the parent's return. */
function Steps({ done, connected, expectedChildren }: StepsProps): ReactNode {
  const toDoFrom = (first: number): number => done.findIndex((isDone, step) => step >= first && !isDone);
  // A step stays on screen until it says so: the first of several children does not end theirs.
  const [active, setActive] = useState(toDoFrom(0));
  const children = useChildren();
  const rules = useCall('rules.get');
  const moveOn = (): void => setActive(toDoFrom(active + 1));
  if (active === -1) return <Finish />;

  return (
    <Stepper active={active} onStepClick={setActive} allowNextStepsSelect={false} size="sm">
      <Stepper.Step label="Enfants">
        <Loaded query={children.query} errorTitle="Impossible de charger les profils enfants.">
          {() => (
            <Loaded query={rules} errorTitle="Impossible de charger les règles du foyer">
              {(household) => (
                <ChildrenStep
                  created={children.all}
                  expected={expectedChildren}
                  household={household}
                  onDone={moveOn}
                />
              )}
            </Loaded>
          )}
        </Loaded>
      </Stepper.Step>
      <Stepper.Step label="Première écoute">
        <FirstListenStep onSkip={moveOn} />
      </Stepper.Step>
      <Stepper.Step label="Musique">
        <MusicStep connected={connected} onDone={moveOn} />
      </Stepper.Step>
      <Stepper.Step label="Profil musical">
        <Text c="dimmed" mb="md">
          Il sert à faire découvrir à vos enfants ce que vous écoutiez à leur âge.
        </Text>
        <MusicalProfileForm submitLabel="Continuer" onSaved={moveOn} />
      </Stepper.Step>
    </Stepper>
  );
}

function Finish(): ReactNode {
  const { mutate: finish, isError } = useFinishOnboarding();
  useEffect(() => finish(), [finish]);
  return isError ? <Button onClick={() => finish()}>Réessayer</Button> : <Loading />;
}
