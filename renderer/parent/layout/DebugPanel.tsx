import { CloseButton, Group, Paper, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useErrors } from '../../core/errors.ts';
import { useCall } from '../../core/queries.ts';
import { useSession } from '../../core/session.ts';
import { usePlayer } from '../../player/store.ts';
import classes from './ParentLayout.module.css';

/** The live state of the window, shown while the address has a `debug` parameter. */
export function DebugPanel(): ReactNode {
  const { pathname } = useLocation();
  const [query, setQuery] = useSearchParams();
  const { app, who, visiting } = useSession();
  const { status, item } = usePlayer();
  const spotify = useCall('spotify.status').data;
  const errors = useErrors((state) => state.errors.length);
  const facts = [
    ['Version', app?.version],
    ['Route', pathname],
    ['Session', `${who.role}${visiting ? ' (verrou en attente)' : ''}`],
    ['Lecteur', [status, item?.uri].filter(Boolean).join(' · ')],
    ['Spotify', spotify?.connection],
    ['Erreurs', errors],
  ];
  return (
    <Paper
      component="aside"
      aria-label="Panneau de débogage"
      withBorder
      shadow="md"
      className={classes.debug}
    >
      <Group justify="space-between">
        <Text fw={800}>Débogage</Text>
        <CloseButton
          aria-label="Fermer le panneau de débogage"
          onClick={() => setQuery([...query].filter(([name]) => name !== 'debug'))}
        />
      </Group>
      <Table fz="xs" verticalSpacing={2} data={{ body: facts }} />
    </Paper>
  );
}
