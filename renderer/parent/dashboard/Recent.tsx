import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SECOND } from '#shared/calendar.ts';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { timeAgo } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PlayRow } from '../analytics/PlayRow.tsx';
import { JournalRow } from '../diagnostics/JournalRow.tsx';
import { Rows } from '../kit/Rows.tsx';
import { useChildren } from '../kit/useChildren.ts';

const SHOWN = { listens: 10, changes: 4 };
const LIVE = { staleTime: 0, refetchInterval: 30 * SECOND };

const linkTo = (to: string, label: string): ReactNode => (
  <Button component={Link} to={to} size="xs" variant="subtle">
    {label}
  </Button>
);

export function RecentListens(): ReactNode {
  const { withId } = useChildren();
  return (
    <Panel title="Écoutes récentes" actions={linkTo('/analytics/history', 'Tout l’historique')}>
      <Loaded
        query={useCall('history.plays', { limit: SHOWN.listens }, LIVE)}
        errorTitle="Erreur lors du chargement"
      >
        {({ lines, now }) =>
          lines.length === 0 ? (
            <EmptyState emoji="🎧" title="Aucune écoute récente trouvée" />
          ) : (
            <Rows label="Écoutes">
              {lines.map((play) => (
                <PlayRow key={play.id} play={play} facts={[withId(play.childId)?.name]}>
                  {timeAgo(play.startedAt, now)}
                </PlayRow>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function RecentChanges(): ReactNode {
  const changes = useCall('journal.lines', { topic: 'supervision', limit: SHOWN.changes }, LIVE);
  return (
    <Panel
      title="Activité des parents"
      description="Déverrouillages, temps accordé et règles."
      actions={linkTo('/journal', 'Tout voir')}
    >
      <Loaded query={changes} errorTitle="Erreur lors du chargement">
        {({ lines, now }) =>
          lines.length === 0 ? (
            <Text size="sm">Rien pour le moment.</Text>
          ) : (
            <Rows label="Activité">
              {lines.map((line) => (
                <JournalRow key={line.id} line={line} when={timeAgo(line.at, now)} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
