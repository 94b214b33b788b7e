import { Button } from '@mantine/core';
import { IconAbc, IconArrowLeft } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { PickerProfile } from '#shared/accounts.ts';
import { SECOND } from '#shared/calendar.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { UnlockButton } from '../../features/unlock/UnlockButton.tsx';
import buttons from '../../ui/buttons.module.css';
import classes from './Picker.module.css';
import { PinPad } from './PinPad.tsx';
import { ProfileCard } from './ProfileCard.tsx';

const REFRESH_MS = 15 * SECOND;

const ParentOpens = lazy(async () => ({ default: (await import('./ParentOpens.tsx')).ParentOpens }));
const TwoStepForm = lazy(async () => ({ default: (await import('./TwoStepForm.tsx')).TwoStepForm }));

/** The start-up screen. Once a child is in, the guard takes them to their home. */
export function Picker(): ReactNode {
  const { app, hasParents, hasChildren, locked } = useSession();
  // Main opens the app here only for a family that has children.
  const starting = app === null;
  const expired = useSearchParams()[0].get('expired') === 'true';
  const profiles = useCall('picker.profiles');
  if (starting && !profiles.data) return <Loading />;

  return (
    <div className={classes.screen}>
      <header className={classes.header}>
        <Logo />
        {(hasParents || starting) && <UnlockButton />}
      </header>
      <main className={classes.stage}>
        {expired && (
          <p role="status" className={classes.expired}>
            <span aria-hidden>😴</span> <strong>Session expirée.</strong> Reconnecte-toi pour écouter ta
            musique !
          </p>
        )}
        {hasChildren || starting ? (
          <Loaded query={profiles} errorTitle="Erreur lors de la recherche du profil">
            {(list) => <Profiles profiles={list} />}
          </Loaded>
        ) : (
          <EmptyState
            emoji="🧸"
            title="Aucun profil enfant"
            message="Demande à un parent de créer ton profil !"
          >
            {!locked && (
              <Button
                component={Link}
                to="/"
                className={buttons.pill}
                variant="white"
                leftSection={<IconArrowLeft />}
              >
                Retour à l’accueil
              </Button>
            )}
          </EmptyState>
        )}
      </main>
    </div>
  );
}

function Profiles({ profiles }: { profiles: PickerProfile[] }): ReactNode {
  const [chosen, setChosen] = useState<PickerProfile | 'twoStep' | null>(null);
  const signIn = useAction('picker.signIn', { errorTitle: 'Erreur de connexion' });
  // Not before the app is up: the first picker is drawn with no service loaded.
  const enabled = useSession().app !== null;
  const allowances = useCall('allowance.onPicker', undefined, {
    enabled,
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  }).data;
  const back = (): void => setChosen(null);

  if (chosen === 'twoStep' || profiles.length === 0) {
    return (
      <Suspense fallback={<Loading />}>
        <TwoStepForm onBack={profiles.length > 0 ? back : undefined} />
      </Suspense>
    );
  }
  if (chosen?.needsPin) return <PinPad profile={chosen} onBack={back} />;
  return (
    <>
      <h1 className={classes.title}>Qui veut écouter ?</h1>
      <ul className={classes.profiles} data-many={profiles.length > 4 || undefined}>
        {profiles.map((profile) => {
          const allowance = allowances?.find(({ childId }) => childId === profile.id);
          const asks = profile.needsPin || allowance?.needsParent;
          return (
            <ProfileCard
              key={profile.id}
              profile={profile}
              allowance={allowance}
              onChoose={() => (asks ? setChosen(profile) : signIn.mutate({ childId: profile.id }))}
            />
          );
        })}
      </ul>
      <Suspense>{chosen && <ParentOpens profile={chosen} onClose={back} />}</Suspense>
      <Button
        className={buttons.pill}
        variant="white"
        leftSection={<IconAbc />}
        onClick={() => setChosen('twoStep')}
      >
        Entrer avec mon prénom
      </Button>
    </>
  );
}
