import { Button, Card, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import type { Waiting } from '#shared/shelf.ts';
import { quoted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { EntryRow, LIST_HEIGHT, Note, ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { warnOfSensitive } from '../entries/warnings.ts';
import { useChildNames } from '../kit/useChildNames.ts';
import { ApproveButton, RemoveButton } from '../playlists/TrackButtons.tsx';
import { RequestsPanel } from '../requests/RequestsPanel.tsx';

type Line<Kind> = Waiting & { kind: Kind };

const errorTitle = 'Impossible d’enregistrer votre choix';

function Arrival({ line }: { line: Line<'newItem' | 'episode'> }): ReactNode {
  const { kind, holder, item, childIds } = line;
  const names = useChildNames()(childIds);
  const onSuccess = (_: unknown, { approved }: { approved: boolean }): unknown =>
    approved && warnOfSensitive([item.uri], childIds);
  const reviewItem = useAction('newItems.review', { errorTitle, onSuccess });
  const reviewEpisode = useAction('podcasts.review', { errorTitle, onSuccess });

  function answer(approved: boolean): void {
    if (kind === 'episode') return reviewEpisode.mutate({ uri: holder.uri, episodes: [item.uri], approved });
    for (const childId of childIds)
      reviewItem.mutate({ childId, holder: holder.uri, uris: [item.uri], approved });
  }

  return (
    <EntryRow
      entry={item}
      notes={
        <Note color="blue">{`${names ? `Pour ${names} · ` : ''}Nouveau dans ${quoted(holder.title)}`}</Note>
      }
    >
      <Button size="xs" aria-label={`Approuver ${item.title}`} onClick={() => answer(true)}>
        Approuver
      </Button>
      <Button size="xs" variant="default" aria-label={`Écarter ${item.title}`} onClick={() => answer(false)}>
        Écarter
      </Button>
      <PlayButton entry={item} />
    </EntryRow>
  );
}

function Addition({
  line: { playlistId, playlistTitle, childIds, item },
}: {
  line: Line<'addition'>;
}): ReactNode {
  const names = useChildNames()(childIds);
  return (
    <EntryRow
      entry={item}
      notes={<Note color="blue">{`Ajouté par ${names} dans ${quoted(playlistTitle)}`}</Note>}
    >
      <ApproveButton id={playlistId} item={item} />
      <RemoveButton id={playlistId} item={item} />
      <PlayButton entry={item} />
    </EntryRow>
  );
}

function rowOf(line: Waiting): ReactNode {
  if (line.kind === 'request') return null;
  return line.kind === 'addition' ? <Addition line={line} /> : <Arrival line={line} />;
}

/** All that waits for a parent's answer. */
export function WaitingList(): ReactNode {
  const query = useCall('shelf.waiting', undefined, { refetchInterval: MINUTE });
  return (
    <Stack>
      <RequestsPanel />
      <Card>
        <Loaded query={query} errorTitle="Impossible de charger ce qui vous attend">
          {(lines) =>
            lines.length === 0 ? (
              <EmptyState
                emoji="🌿"
                title="Rien ne vous attend"
                message="Les demandes des enfants, leurs ajouts aux playlists, les nouveaux fichiers d’un album approuvé et les épisodes à vérifier arrivent ici."
              />
            ) : (
              <VirtualList label="En attente" rows={lines} rowHeight={ROW_HEIGHT} maxHeight={LIST_HEIGHT}>
                {rowOf}
              </VirtualList>
            )
          }
        </Loaded>
      </Card>
    </Stack>
  );
}
