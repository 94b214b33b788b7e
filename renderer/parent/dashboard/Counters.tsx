import { IconMusic, IconPlaylist, IconShield, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Figures } from '../analytics/Figures.tsx';

const RULES_COUNTED =
  'Les limites en vigueur pour chaque enfant (durée, horaires, explicite, niveau, volume), et vos blocages, sauf ceux dont le nom ne correspond à rien';

export function Counters(): ReactNode {
  return (
    <Loaded
      query={useCall('history.counters', undefined, { staleTime: 0 })}
      errorTitle="Impossible de charger les statistiques"
    >
      {({ playlists, children, plays, activeRules }) => (
        <Figures
          figures={[
            { label: 'Playlists disponibles', value: playlists, icon: IconPlaylist },
            { label: 'Profils enfants', value: children, icon: IconUsers },
            { label: 'Chansons écoutées', value: plays, icon: IconMusic },
            { label: 'Règles actives', value: activeRules, icon: IconShield, hint: RULES_COUNTED },
          ]}
        />
      )}
    </Loaded>
  );
}
