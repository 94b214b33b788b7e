import type { ReactNode } from 'react';
import type { Entry, Uri } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { ROW_HEIGHT } from '../entries/EntryRow.tsx';

interface Props {
  uri: Uri;
  /** These come before the others. */
  first?: Uri[];
  children: (episode: Entry) => ReactNode;
}

export function EpisodeList({ uri, first = [], children }: Props): ReactNode {
  const opened = useCall('music.open', { uri });
  const rank = (episode: Entry): number => (first.includes(episode.uri) ? 0 : 1);
  return (
    <Loaded query={opened} errorTitle="Impossible de charger les épisodes">
      {({ entries }) =>
        entries.length === 0 ? (
          <EmptyState
            emoji="📻"
            title="Aucun épisode pour le moment"
            message="Actualisez ce podcast pour les retrouver."
          />
        ) : (
          <VirtualList
            label="Épisodes"
            rows={entries.toSorted((a, b) => rank(a) - rank(b))}
            rowHeight={ROW_HEIGHT}
            maxHeight="55vh"
          >
            {children}
          </VirtualList>
        )
      }
    </Loaded>
  );
}
