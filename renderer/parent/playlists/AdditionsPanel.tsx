import type { ReactNode } from 'react';
import { quoted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { EntryRow, Note, ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { ApproveButton, RemoveButton } from './TrackButtons.tsx';
import { useChildNames } from '../kit/useChildNames.ts';

/** What the children put in playlists, for a parent to hear and then approve or take out. */
export function AdditionsPanel(): ReactNode {
  const additions = useCall('playlists.additions').data;
  const namesOf = useChildNames();
  if (!additions?.length) return null;
  return (
    <Panel
      title="Ajouts à vérifier"
      description="Ces titres ont été ajoutés par vos enfants. Ils ne comptent au niveau strict qu'une fois approuvés."
    >
      <VirtualList label="Ajouts à vérifier" rows={additions} rowHeight={ROW_HEIGHT} maxHeight="16rem">
        {({ playlistId, playlistTitle, childId, item }) => (
          <EntryRow
            entry={item}
            notes={
              <Note color="blue">{`Ajouté par ${namesOf([childId])} dans ${quoted(playlistTitle)}`}</Note>
            }
          >
            <ApproveButton id={playlistId} item={item} />
            <RemoveButton id={playlistId} item={item} />
            <PlayButton entry={item} />
          </EntryRow>
        )}
      </VirtualList>
    </Panel>
  );
}
