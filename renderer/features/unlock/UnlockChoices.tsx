import { NavLink, Stack } from '@mantine/core';
import { useFocusTrap } from '@mantine/hooks';
import { IconAdjustments, IconPower, IconWindowMinimize } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { useChild, useSession } from '../../core/session.ts';
import { TimeChoices } from './TimeChoices.tsx';
import classes from './UnlockChoices.module.css';

export function UnlockChoices({ password, onDone }: { password: string; onDone: () => void }): ReactNode {
  const child = useChild();
  const locked = useSession((session) => session.locked);
  const navigate = useNavigate();
  const release = useAction('lock.release', {
    onSuccess: (_, { to }) => (to === 'parentSpace' ? navigate('/dashboard') : onDone()),
  });

  function choice(
    to: 'parentSpace' | 'background' | 'quit',
    icon: ReactNode,
    label: string,
    description: string,
  ): ReactNode {
    return (
      <NavLink
        component="button"
        className={classes.choice}
        leftSection={icon}
        label={label}
        description={description}
        disabled={release.isPending}
        onClick={() => release.mutate({ password, to })}
      />
    );
  }

  return (
    <Stack ref={useFocusTrap()} gap="xs">
      {child && <TimeChoices child={child} password={password} onDone={onDone} />}
      {choice(
        'parentSpace',
        <IconAdjustments />,
        'Ouvrir l’espace parent',
        locked ? 'Il se reverrouille après 5 minutes sans activité.' : 'Règles, playlists et écoutes.',
      )}
      {child &&
        choice(
          'background',
          <IconWindowMinimize />,
          'Laisser jouer en arrière-plan',
          'La fenêtre se réduit, et les règles continuent de s’appliquer.',
        )}
      {choice('quit', <IconPower />, "Rendre l'ordinateur", 'Déverrouille et quitte Ritournelle.')}
    </Stack>
  );
}
